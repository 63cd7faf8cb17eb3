import {
  type BigIntStats,
  closeSync,
  fchmodSync,
  fchownSync,
  fdatasync,
  fstatSync,
  fsync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from 'node:fs';
import { promisify } from 'node:util';
import type { Content, Fingerprint } from '../bytes/content.ts';

const EARLY_FLUSH_BYTES = 4 * 2 ** 20;
const flush = promisify(fsync);
const flushData = promisify(fdatasync);

/** The permissions that a written file gets. Without any, it gets the user's default. */
export interface Access {
  mode: number;
  owner?: Pick<BigIntStats, 'uid' | 'gid'>;
}

/** Writes files, and lets the disk flush them all while the work goes on. */
export class Writer {
  private readonly flushes: Promise<unknown>[] = [];
  private failure: { error: unknown } | undefined;

  /** Makes a new file. */
  create(path: string, content: Content, access?: Access): Promise<Fingerprint> {
    return this.fill(openSync(path, 'wx', access ? 0o600 : 0o666), content, (fd) => {
      if (access) grant(fd, access);
    });
  }

  /** Writes over a file's bytes, so that it stays the same file. */
  overwrite(path: string, content: Content): Promise<Fingerprint> {
    return this.fill(openSync(path, 'r+'), content, (fd) => ftruncateSync(fd, content.length));
  }

  /** Resolves when everything is on the disk and closed. */
  async flushed(): Promise<void> {
    await Promise.all(this.flushes);
    if (this.failure) throw this.failure.error;
  }

  private async fill(fd: number, content: Content, finish: (fd: number) => void) {
    let early: Promise<unknown> | undefined;
    let unflushed = 0;
    try {
      const fingerprint = await content.fingerprint((block) => {
        writeFileSync(fd, block);
        unflushed += block.length;
        if (early || unflushed < EARLY_FLUSH_BYTES) return;
        // The disk takes as long as the copy does, so it starts on a large file at once.
        unflushed = 0;
        early = this.watch(flushData(fd)).then(() => {
          early = undefined;
        });
      });
      finish(fd);
      return fingerprint;
    } finally {
      const done = Promise.all([early, this.watch(flush(fd))]);
      this.flushes.push(this.watch(done.then(() => closeSync(fd))));
    }
  }

  private watch(work: Promise<unknown>): Promise<unknown> {
    return work.catch((error: unknown) => {
      this.failure ??= { error };
    });
  }
}

function grant(fd: number, { mode, owner }: Access): void {
  const now = fstatSync(fd, { bigint: true });
  // The owner comes first, because changing it clears the set-user-ID bit.
  if (owner && (owner.uid !== now.uid || owner.gid !== now.gid)) {
    fchownSync(fd, Number(owner.uid), Number(owner.gid));
  }
  if ((Number(now.mode) & 0o7777) !== mode) fchmodSync(fd, mode);
}
