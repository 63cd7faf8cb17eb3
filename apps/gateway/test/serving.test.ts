import { spawnSync } from 'node:child_process';
import { binPath, cleanEnv, connect, runBin, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';

const names = async (args) => {
  const { client } = await connect('gateway', { args });
  return (await client.listTools()).tools.map(({ name }) => name);
};
const request = (id, name, args) =>
  `${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } })}\n`;

test('--toolsets and --read-only choose the tools and their instructions', async () => {
  expect(await names(['--toolsets', 'roomodes'])).toEqual(['list_modes', 'get_mode']);
  const args = ['--toolsets', 'cli-runner', '--read-only'];
  expect(await names(args)).toEqual(['wait_job', 'health']);

  const { call, client } = await connect('gateway', { args });
  expect(client.getInstructions()).not.toContain('convert_task_markdown');
  expect(await call('claude_code', { prompt: 'x' })).toMatchObject({
    isError: true,
    text: 'This server has no tool named "claude_code". Use one of: wait_job, health.',
  });
});

test('bad and oversized lines do no harm, and requests sent just before EOF are answered', async () => {
  const huge = request(1, 'claude_code', { prompt: 'x'.repeat(65 * 2 ** 20) });
  const input = `not json\n{"a":1}\n${huge}${request(2, 'get_mode', { slug: 'ask' })}`;
  const { stdout, code } = await runBin('gateway', { input });
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { id: 1, error: { message: expect.stringContaining('limit of 64 MB') } },
    { id: 2, result: { content: [{ text: expect.stringContaining('ask') }] } },
  ]);
  expect(code).toBe(0);
});

test.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the server through its own shutdown', async (signal, code) => {
  const { child, exited } = await connect('gateway');
  child.kill(signal);
  expect(await exited).toBe(code);
});

test('in a terminal, it says how to connect a client', ({ skip }) => {
  skip(process.platform !== 'linux', "needs util-linux's script for a terminal");
  const args = ['-qc', `'${process.execPath}' '${binPath('gateway')}'`, '/dev/null'];
  const { stdout } = spawnSync('script', args, { cwd: tempDir(), env: cleanEnv(), input: '\x04' });
  expect(String(stdout)).toContain('claude mcp add tasklane --');
});

test('prompts follow their toolsets, keep their input as text, and name only real tools', async () => {
  const { client } = await connect('gateway');
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(['resume_work', 'break_down_goal', 'run_plan']);
  const known = JSON.stringify((await client.listTools()).tools);
  const input = '$& {plan} {goal}';
  for (const { name, arguments: inputs } of prompts) {
    const given = Object.fromEntries(inputs.map(({ name }) => [name, input]));
    const { text } = (await client.getPrompt({ name, arguments: given })).messages[0].content;
    expect(text.includes(input)).toBe(inputs.length > 0);
    for (const word of text.match(/\w+_\w+/g)) expect(known).toContain(`"${word}"`);
  }
  await expect(client.getPrompt({ name: 'run_plan' })).rejects.toThrow('needs the argument "plan"');

  const editor = await connect('gateway', { args: ['--toolsets', 'text-editor'] });
  expect(editor.client.getServerCapabilities().prompts).toBeUndefined();
});
