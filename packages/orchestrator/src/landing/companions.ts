import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { privateFolder, pruneFolder, writeAtomically } from '@tasklane/base';
import type { CompanionEdits, FileContents } from '../attempt/crew.ts';
import type { Git } from '../git/git.ts';
import { digest } from '../text.ts';

const KEPT = { maxAgeMs: 30 * 86_400_000, maxFiles: 200, maxBytes: 100 * 2 ** 20 };

/** The plan and its companions in the user's folder. */
export class Companions {
  readonly #git: Git;
  readonly #paths: string[];
  readonly #stateDir: string;
  /** For each file, the versions that lead to what we last wrote without a change by the user. */
  readonly #lineage = new Map<string, string[]>();

  constructor(git: Git, paths: string[], stateDir: string) {
    this.#git = git;
    this.#paths = paths;
    this.#stateDir = stateDir;
  }

  /** The files as they are now. */
  read(): FileContents {
    return Object.fromEntries(
      this.#paths.flatMap((path) => {
        const content = this.#contentOf(path);
        return content === undefined ? [] : [[path, content]];
      }),
    );
  }

  /** Writes a landed task's edits. Returns a note for each that had to be put elsewhere. */
  async writeBack(edits: CompanionEdits): Promise<string[]> {
    const notes: string[] = [];
    for (const [path, { from, to }] of Object.entries(edits)) {
      const now = this.#paths.includes(path) ? this.#contentOf(path) : undefined;
      if (now === to) continue;
      const known = this.#lineage.get(path) ?? [];
      const isOurs = now !== undefined && known.at(-1) === now;
      const byAnotherTask = isOurs && known.includes(from);
      const next = now === from ? to : byAnotherTask ? await this.#merge(now, from, to) : undefined;
      if (next === undefined) {
        const copy = this.#keep(basename(path), to);
        notes.push(
          `${path} changed while a task was editing it, so it was left alone. The task's version is ${copy}`,
        );
        continue;
      }
      await writeAtomically(join(this.#git.cwd, path), Buffer.from(next, 'base64'));
      this.#lineage.set(path, [...(isOurs ? known : [from]), next]);
    }
    return notes;
  }

  #contentOf(path: string): string | undefined {
    const file = join(this.#git.cwd, path);
    return existsSync(file) ? readFileSync(file, 'base64') : undefined;
  }

  /** Joins two tasks' edits. These are documents, so where they clash both are kept. */
  async #merge(ours: string, base: string, theirs: string): Promise<string | undefined> {
    const files = [ours, base, theirs].map((content) => this.#keep(crypto.randomUUID(), content));
    const { code } = await this.#git.try(['merge-file', '--union', ...files]);
    const merged = code === 0 ? readFileSync(files[0] ?? '', 'base64') : undefined;
    for (const file of files) rmSync(file);
    return merged;
  }

  #keep(name: string, content: string): string {
    const folder = privateFolder(this.#stateDir, 'companions');
    const file = join(folder, `${digest(content, 8)}-${name}`);
    writeFileSync(file, content, { encoding: 'base64', mode: 0o600 });
    pruneFolder(folder, KEPT).catch(() => {});
    return file;
  }
}
