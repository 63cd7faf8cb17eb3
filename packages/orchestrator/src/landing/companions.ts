import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { digest, pathWithin, privateFolder, pruneFolder, writeAtomically } from '@tasklane/base';
import type { CompanionEdits, FileContents } from '../attempt/crew.ts';
import type { Git } from '../git/git.ts';

const KEPT = { maxAgeMs: 30 * 86_400_000, maxFiles: 200, maxBytes: 100 * 2 ** 20 };

/** The plan and its companions in the user's folder. */
export class Companions {
  readonly #git: Git;
  readonly #paths: string[];
  readonly #planFolder: string;
  readonly #stateDir: string;

  constructor(git: Git, paths: string[], planPath: string | undefined, stateDir: string) {
    this.#git = git;
    this.#paths = [...paths];
    this.#planFolder = posix.dirname(planPath ?? '.');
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
    for (const [path, edit] of Object.entries(edits)) {
      if (await this.#apply(path, edit)) continue;
      const copy = this.#keep(basename(path), edit.to);
      notes.push(
        `${path} changed while a task was editing it, so it was left alone. The task's version is ${copy}`,
      );
    }
    return notes;
  }

  /** Returns false if the user has changed the file since the task got it. */
  async #apply(path: string, { from, to }: CompanionEdits[string]): Promise<boolean> {
    const isNew = from === '' && this.#planFolder !== '.' && pathWithin(this.#planFolder, path);
    if (isNew && !this.#paths.includes(path)) this.#paths.push(path);
    const now = this.#contentOf(path) ?? (isNew ? '' : undefined);
    if (now === undefined || !this.#paths.includes(path)) return false;
    const file = join(this.#git.cwd, path);
    const journal = join(this.#folder(), `${digest(file, 16)}.writes`);
    const writes = existsSync(journal)
      ? readFileSync(journal, 'utf8')
          .split('\n')
          .map((line) => line.split(' '))
      : [];
    const [given, present, edit] = [from, now, from + to].map((text) => digest(text, 16));

    // Each line is one of our writes: before, after, edit. An unbroken chain shows that only tasks wrote.
    let version = present;
    for (const [before, after, made] of writes.toReversed()) {
      if (version === given) break;
      if (after !== version) continue;
      if (made === edit) return true;
      version = before;
    }
    if (now === to) return true;
    const next = now === from ? to : version === given && (await this.#merge(now, from, to));
    if (typeof next !== 'string') return false;
    appendFileSync(journal, `${present} ${digest(next, 16)} ${edit}\n`);
    mkdirSync(dirname(file), { recursive: true });
    await writeAtomically(file, Buffer.from(next, 'base64'));
    return true;
  }

  #folder(): string {
    const folder = privateFolder(this.#stateDir, 'companions');
    pruneFolder(folder, KEPT).catch(() => {});
    return folder;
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
    const file = join(this.#folder(), `${digest(content, 8)}-${name}`);
    writeFileSync(file, content, { encoding: 'base64', mode: 0o600 });
    return file;
  }
}
