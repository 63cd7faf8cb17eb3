import {
  type BigIntStats,
  close,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
} from 'node:fs';
import { formatBytes, TasklaneError } from '@tasklane/base';
import { LIMITS } from '../limits.ts';

const BLOCK = 64 * 1024;
// A file may become a link or a pipe between the check and the open.
const READ = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Bytes that can be read at any position. A `Buffer` is one. */
export interface Source {
  readonly length: number;
  copy(target: Buffer, at: number, start: number, end: number): unknown;
}

/** A regular file that is open for reading. It is never held in memory whole. */
export class OpenFile implements Source {
  readonly path: string;
  /** What messages call it. */
  readonly name: string;
  readonly stats: BigIntStats;
  readonly length: number;
  private fd: number;
  private block: { start: number; bytes: Buffer } | undefined;

  constructor(path: string, name: string) {
    checkFile(statOf(path), name);
    this.path = path;
    this.name = name;
    this.fd = openSync(path, READ);
    this.stats = fstatSync(this.fd, { bigint: true });
    this.length = Number(this.stats.size);
  }

  copy(target: Buffer, at: number, start: number, end: number): void {
    if (end - start > BLOCK / 4) {
      this.read(target.subarray(at, at + end - start), start);
      return;
    }
    // Many close matches would otherwise cost a system call each.
    let { block } = this;
    if (!block || start < block.start || end > block.start + block.bytes.length) {
      block = { start, bytes: Buffer.allocUnsafe(Math.min(BLOCK, this.length - start)) };
      this.read(block.bytes, start);
      this.block = block;
    }
    block.bytes.copy(target, at, start - block.start, end - block.start);
  }

  /** The last close of a replaced file frees its blocks, which `later` keeps off the caller's time. */
  close({ later = false } = {}): void {
    if (this.fd === -1) return;
    if (later) setImmediate(close, this.fd, () => {});
    else closeSync(this.fd);
    this.fd = -1;
  }

  private read(target: Buffer, position: number): void {
    for (let done = 0; done < target.length; ) {
      const count = readSync(this.fd, target, done, target.length - done, position + done);
      if (count === 0) throw changedMeanwhile(this.name);
      done += count;
    }
  }
}

/** What is at a path, without following a link. */
export function statOf(path: string): BigIntStats | undefined {
  return lstatSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Names the inode of a file that has several hard links. */
export function sharedInode(path: string): string | undefined {
  const stats = statOf(path);
  return stats?.isFile() && stats.nlink > 1n ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Stays the same when a file is renamed or linked, and changes when it is written. */
export function identityOf(stats: BigIntStats | undefined): string {
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : 'none';
}

/** Changes whenever anything touches a file, even a tool that puts its old time back. */
export function stampOf(stats: BigIntStats | undefined): string {
  return `${identityOf(stats)}:${stats?.ctimeNs}`;
}

/** The error for a file that another program wrote during a call. */
export function changedMeanwhile(name: string): TasklaneError {
  return new TasklaneError(
    'file_changed',
    `Another program changed ${name} during this call, so nothing was done. Try again.`,
  );
}

/** Refuses a size that is over the limit. */
export function checkSize(size: number, name: string): void {
  if (size <= LIMITS.fileBytes) return;
  throw new TasklaneError(
    'too_large',
    `${name} comes to ${formatBytes(size)}, over the limit of ${formatBytes(LIMITS.fileBytes)}. Split it, or use a stream tool such as sed.`,
  );
}

function checkFile(stats: BigIntStats | undefined, name: string): void {
  if (!stats) {
    throw new TasklaneError(
      'file_not_found',
      `File does not exist: ${name}. View its folder to check the path, or create it.`,
    );
  }
  if (!stats.isFile()) {
    const kind = stats.isDirectory() ? 'a folder' : 'a pipe, socket or device';
    throw new TasklaneError('not_a_file', `${name || '.'} is ${kind}. Name a regular file.`);
  }
  checkSize(Number(stats.size), name);
}
