import {
  closeSync,
  fsyncSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, openPrivateFile, parseJson } from '@tasklane/base';
import * as z from 'zod';

const ABANDONED_MS = 60_000;

const Intent = z.object({
  version: z.literal(1),
  id: z.string().regex(/^[\w-]+$/),
  /** An edit adds each file's `level` to its history, and an undo removes it. */
  kind: z.enum(['edit', 'undo']),
  /** The locks that its writer holds for as long as it lives. */
  keys: z.array(z.string()),
  files: z.array(
    z.object({
      path: z.string(),
      /** The file's identity when it was read. */
      before: z.string(),
      inPlace: z.boolean(),
      level: z.number(),
      /** Folders that go when the file is not there, deepest first. */
      folders: z.array(z.string()),
    }),
  ),
});

/** What a write is about to do. It is stored first, so that any process can finish or reverse it. */
export type Intent = z.infer<typeof Intent> & {
  /** The identities of the new files, once all are flushed and may be moved into place. */
  staged?: string[];
};

const pendingDir = (stateDir: string) => join(stateDir, 'editor', 'pending');

/** Where an intent is stored. */
export function intentFile(stateDir: string, id: string): string {
  return join(pendingDir(stateDir), `${id}.json`);
}

/** The helper files for one of an intent's files. A rename needs them on the file's own disk. */
export function helpersOf(stateDir: string, { id, files }: Intent) {
  return files.map((file, index) => {
    const dir = file.inPlace ? pendingDir(stateDir) : dirname(file.path);
    const stem = join(dir, `.tasklane-${id}-${index}`);
    return { ...file, fresh: `${stem}.new`, backup: `${stem}.old`, copied: `${stem}.done` };
  });
}

/** One of an intent's files, with its helpers. */
export type PendingFile = ReturnType<typeof helpersOf>[number];

/** One rename needs no way back. Anything more does, even after a power cut. */
export function needsBackup({ files }: Intent): boolean {
  return files.length > 1 || files.some(({ inPlace }) => inPlace);
}

/** Runs `work` with an intent's file open for `declare` and `markStaged`. */
export async function withRecord(
  stateDir: string,
  { id }: Intent,
  work: (record: number) => Promise<void>,
): Promise<void> {
  const record = openPrivateFile(intentFile(stateDir, id));
  try {
    await work(record);
  } finally {
    closeSync(record);
  }
}

/** Stores an intent. */
export function declare(record: number, intent: Intent): void {
  writeFileSync(record, `${JSON.stringify(intent)}\n`);
}

/** Records that the new files are ready, or with nothing, that they no longer count. */
export function markStaged(record: number, intent: Intent, staged?: string[], flush = false) {
  writeFileSync(record, `\n${JSON.stringify(staged ?? null)}\n`);
  if (flush) fsyncSync(record);
  intent.staged = staged;
}

/** The writes that are under way or were cut off. */
export function pendingIntents(stateDir: string): Intent[] {
  const names = unlessGone(() => readdirSync(pendingDir(stateDir))) ?? [];
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readIntent(stateDir, name.slice(0, -'.json'.length)) ?? []);
}

/** An intent, unless it has ended, is half written, or comes from a later release. */
export function readIntent(stateDir: string, id: string): Intent | undefined {
  const file = intentFile(stateDir, id);
  return unlessGone(() => {
    const [first, ...marks] = readFileSync(file, 'utf8').trimEnd().split('\n').map(parseJson);
    if (first === undefined && Date.now() - statSync(file).mtimeMs > ABANDONED_MS) rmSync(file);
    const intent = Intent.safeParse(first).data;
    return intent && { ...intent, staged: z.array(z.string()).safeParse(marks.at(-1)).data };
  });
}

function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}
