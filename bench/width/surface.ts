import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { binPath, runBin } from '@tasklane/testkit';

/** Every tool in the built gateway's catalog. */
export function allTools(): string[] {
  const catalog: Record<string, { tools: { name: string }[] }> = JSON.parse(
    readFileSync(join(dirname(binPath('gateway')), 'catalog.json'), 'utf8'),
  );
  return Object.values(catalog).flatMap(({ tools }) => tools.map(({ name }) => name));
}

/** Every command that the built gateway's help lists, such as `tasks add`. */
export async function allCommands(parent: string[] = []): Promise<string[]> {
  const { stdout } = await runBin('gateway', { args: [...parent, '--help'] });
  const words = stdout.split('\nCommands:\n')[1]?.match(/(?<=^ {2})(?!help\b)\w\S*/gm);
  if (!words) return [parent.join(' ')];
  const found = words.map((word) => allCommands([...parent, word]));
  return (await Promise.all(found)).flat();
}
