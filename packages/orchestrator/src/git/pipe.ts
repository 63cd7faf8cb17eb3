import { Socket } from 'node:net';
import { type Git, gitFailure } from './git.ts';

const IDLE_MS = 5000;

interface Question {
  /** The text that its answer ends with. */
  end: string;
  resolve(answer: string): void;
  reject(error: Error): void;
}

/**
 * A git command that stays to answer one question after another, since starting git takes far longer
 * than most of what it is asked. It starts on first use, leaves when idle, and keeps no process alive.
 */
export class GitPipe {
  readonly #git: Git;
  readonly #args: string[];
  #send: ((text: string, question: Question) => void) | undefined;

  constructor(git: Git, args: string[]) {
    this.#git = git;
    this.#args = args;
  }

  /** Writes `text`, and resolves to what git prints before `end`. */
  ask(text: string, end = '\n'): Promise<string> {
    this.#send ??= this.#start();
    return new Promise((resolve, reject) => this.#send?.(text, { end, resolve, reject }));
  }

  #start() {
    const child = this.#git.start(this.#args);
    const waiting: Question[] = [];
    const handles = [child, ...child.stdio.filter((stream) => stream instanceof Socket)];
    let [stdout, stderr] = ['', ''];
    const retire = () => {
      if (this.#send === send) this.#send = undefined;
      child.stdin.end();
    };
    const idle = setTimeout(
      () => (waiting.length > 0 ? idle.refresh() : retire()),
      IDLE_MS,
    ).unref();
    const send = (text: string, question: Question) => {
      for (const handle of handles) handle.ref();
      waiting.push(question);
      idle.refresh();
      child.stdin.write(text);
    };
    child.stdout.setEncoding('utf8').on('data', (text) => {
      stdout += text;
      for (let [first] = waiting; first && stdout.includes(first.end); [first] = waiting) {
        const at = stdout.indexOf(first.end);
        waiting.shift()?.resolve(stdout.slice(0, at));
        stdout = stdout.slice(at + first.end.length);
      }
      if (waiting.length === 0) for (const handle of handles) handle.unref();
    });
    child.stderr.setEncoding('utf8').on('data', (text) => {
      stderr += text;
    });
    const fail = (cause: unknown) => {
      retire();
      const exit = { code: null, stdout: String(cause), stderr };
      for (const { reject } of waiting.splice(0)) reject(gitFailure(this.#args, exit));
    };
    child.on('close', fail).on('error', fail);
    return send;
  }
}
