import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clip, privateFolder, pruneFolder } from '@tasklane/base';

/** The most characters in one reply. Clients cut near 25,000 tokens. */
const REPLY_LIMIT = 40_000;
/** What a tool's items or free text may take, leaving room for headings and notes. */
export const REPLY_BUDGET = 36_000;

const SAVED_REPLIES = { maxAgeMs: 7 * 86_400_000, maxFiles: 200, maxBytes: 100 * 2 ** 20 };

/** Text, or a value that is sent as compact JSON. */
export type Block = string | object;

/** An answer of several blocks, or a failure with a shape of its own. */
export class Reply {
  readonly blocks: Block[];
  readonly isError: boolean;

  constructor(blocks: Block[], { isError = false } = {}) {
    this.blocks = blocks;
    this.isError = isError;
  }
}

/** The leading items whose text fits in a reply. The caller reports the total and the way on. */
export function fitItems<T>(
  items: Iterable<T>,
  render: (item: T) => string = JSON.stringify,
  budget = REPLY_BUDGET,
): T[] {
  const kept: T[] = [];
  let size = 0;
  for (const item of items) {
    size += render(item).length + 1;
    if (size > budget) break;
    kept.push(item);
  }
  return kept;
}

/** Free text that fits `budget`. What does not fit is saved whole to a file that the text names. */
export async function fitText(text: string, stateDir: string, budget: number): Promise<string> {
  if (text.length <= budget) return text;
  const file = await save(text, stateDir, 'txt');
  const notice = `\n\n[Cut short. All ${text.length} characters are in ${file}]`;
  return clip(text, Math.max(1, budget - notice.length)) + notice;
}

/** Renders blocks within the reply limit, shortening the longest. JSON is never cut midway. */
export async function fitBlocks(blocks: Block[], stateDir: string): Promise<string[]> {
  const parts = blocks.map((block) => ({
    isJson: typeof block !== 'string',
    text: typeof block === 'string' ? block : JSON.stringify(block),
  }));
  for (const part of parts.toSorted((a, b) => b.text.length - a.text.length)) {
    const excess = parts.reduce((sum, { text }) => sum + text.length, -REPLY_LIMIT);
    if (excess <= 0) break;
    const characters = part.text.length;
    part.text = part.isJson
      ? JSON.stringify({ tooLong: true, characters, file: await save(part.text, stateDir, 'json') })
      : await fitText(part.text, stateDir, characters - excess);
  }
  return parts.map(({ text }) => text);
}

async function save(text: string, stateDir: string, extension: string): Promise<string> {
  const dir = privateFolder(stateDir, 'replies');
  const file = join(dir, `${crypto.randomUUID()}.${extension}`);
  await writeFile(file, text, { mode: 0o600 });
  await pruneFolder(dir, SAVED_REPLIES);
  return file;
}
