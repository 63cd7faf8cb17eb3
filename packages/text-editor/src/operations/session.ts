import { BaseFolder } from '../base-folder.ts';
import { Content } from '../bytes/content.ts';
import { OpenFile, stampOf, statOf } from '../bytes/source.ts';
import { codecNamed } from '../text/codec.ts';
import { asText, type TextFile } from '../text/text-file.ts';
import { commit, type Write } from '../write/commit.ts';
import { exclusively } from '../write/exclusive.ts';
import type { Memory } from './memory.ts';

/** What an editor is made of, and the signal of the call in hand. */
export interface Workspace {
  baseDir: string;
  stateDir: string;
  memory: Memory;
  signal?: AbortSignal;
  sweep(bytesAdded: number): Promise<void>;
}

/** A text file as it is on the disk. */
export interface OpenText extends TextFile {
  source: OpenFile;
}

/** The files that one call has locked. What it opens is closed when the call ends. */
export interface Session {
  workspace: Workspace;
  base: BaseFolder;
  open(path: string): OpenFile;
  openText(path: string, encoding: string | undefined): Promise<OpenText>;
  commit(kind: 'edit' | 'undo', writes: Write[]): Promise<void>;
}

/** Runs `work` on the real paths of `given`, confined to the base and locked. */
export async function withFiles<T>(
  workspace: Workspace,
  given: string[],
  work: (session: Session, ...paths: string[]) => Promise<T>,
): Promise<T> {
  const { baseDir, stateDir, memory, signal } = workspace;
  const base = new BaseFolder(baseDir, stateDir);
  const paths = given.map((path) => base.locate(path));
  return exclusively(stateDir, base, paths, async (keys) => {
    signal?.throwIfAborted();
    const opened: OpenFile[] = [];
    let hasWritten = false;
    const session: Session = {
      workspace,
      base,
      open(path) {
        // The wait for a lock can be long enough for a folder to become a link.
        const file = new OpenFile(base.locate(path), base.name(path));
        opened.push(file);
        return file;
      },
      async openText(path, encoding) {
        const codec = await codecNamed(encoding);
        const source = session.open(path);
        return { ...asText(source.name, new Content(source), codec), source };
      },
      async commit(kind, writes) {
        signal?.throwIfAborted();
        await commit({ stateDir, keys, kind }, writes);
        hasWritten = true;
        for (const { path, before } of writes) {
          memory.wrote(path, stampOf(before?.stats), stampOf(statOf(path)));
        }
      },
    };
    try {
      return await work(session, ...paths);
    } finally {
      for (const file of opened) file.close({ later: hasWritten });
    }
  });
}
