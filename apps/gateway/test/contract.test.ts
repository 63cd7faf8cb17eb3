import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, REPO_ROOT, runBin, tempDir } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { toolReference } from './tool-reference.ts';

const manifestOf = (name) =>
  JSON.parse(readFileSync(join(REPO_ROOT, 'packages', name, 'package.json'), 'utf8'));
const servers = readdirSync(join(REPO_ROOT, 'packages')).filter((name) => manifestOf(name).bin);
const REJECTED =
  /"(\$ref|\$schema|anyOf|oneOf|allOf|const|format|exclusiveMinimum|propertyNames)":/;

async function listing(name) {
  const [cwd, env] = [tempDir(), cleanEnv()];
  const { client, close } = await connect(name, { cwd, env });
  const { tools } = await client.listTools();
  await close();
  return { tools, instructions: client.getInstructions(), cwd, env };
}

function* nodes(schema) {
  yield schema;
  for (const child of Object.values(schema.properties ?? {})) yield* nodes(child);
  if (schema.items) yield* nodes(schema.items);
}

describe.each(['gateway', ...servers])('%s', (name) => {
  test('lists only what every client accepts', async () => {
    const { tools, instructions } = await listing(name);
    expect(new Set(tools.map((tool) => tool.name)).size).toBe(tools.length);
    expect(instructions).toMatch(/^.{20,2000}$/s);
    for (const { name, description, inputSchema, annotations, outputSchema } of tools) {
      expect(name).toMatch(/^[a-z_]+$/);
      expect(description.length, name).toBeGreaterThan(10);
      expect(inputSchema, name).toMatchObject({ type: 'object', properties: {} });
      expect(JSON.stringify(inputSchema), name).not.toMatch(REJECTED);
      for (const node of nodes(inputSchema)) {
        expect(node.type, name).toBeTypeOf('string');
        expect(node.type === 'array', name).toBe('items' in node);
      }
      expect(annotations.readOnlyHint, name).toBeTypeOf('boolean');
      expect(annotations.readOnlyHint && annotations.destructiveHint, name).toBe(false);
      expect(outputSchema, name).toBeUndefined();
    }
  });

  test('writes nothing when it starts', async () => {
    const { cwd, env } = await listing(name);
    expect(readdirSync(cwd)).toEqual(name === 'text-editor' ? ['texteditor-data'] : []);
    expect(existsSync(env.TASKLANE_STATE_DIR)).toBe(false);
  });

  test('has --help and --version', async () => {
    expect((await runBin(name, { args: ['--help'] })).stdout).toMatch(
      /^Usage: tasklane.*--toolsets/s,
    );
    expect((await runBin(name, { args: ['--version'] })).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});

test("the gateway has every server's tools, within the budget", async () => {
  const { tools } = await listing('gateway');
  const parts = await Promise.all(servers.map(listing));
  const byName = (a, b) => a.name.localeCompare(b.name);
  expect(tools.toSorted(byName)).toEqual(parts.flatMap((part) => part.tools).sort(byName));
  expect(tools.length).toBeLessThanOrEqual(44);
  const counted = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(Buffer.byteLength(JSON.stringify(counted))).toBeLessThanOrEqual(22_000);
});

test('the gateway exports every library', async () => {
  const exported = (folder) => import(join(REPO_ROOT, folder, 'dist/index.mjs')).then(Object.keys);
  const parts = await Promise.all(servers.map((name) => exported(`packages/${name}`)));
  expect(new Set(await exported('apps/gateway'))).toEqual(new Set(parts.flat()));
});

test('docs/tools.md is current; `npm run docs` rewrites it', async () => {
  const { stdout } = await runBin('gateway', { args: ['--print-catalog'] });
  await expect(toolReference(JSON.parse(stdout))).toMatchFileSnapshot(
    join(REPO_ROOT, 'docs/tools.md'),
  );
});
