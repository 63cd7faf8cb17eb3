import { closeSync, fstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TasklaneError } from './errors.ts';
import { once } from './once.ts';
import { openPrivateFile, privateFolder } from './state-folder.ts';
import { digest } from './text.ts';
import { createTurns } from './turns.ts';

const WAIT_MS = 30_000;
const STALE_MS = 10_000;
const takeTurn = createTurns();
const loadLocking = once(async () => (await import('fs-native-extensions')).default);

/** A lock that this process holds. */
export interface Lock {
  release(): void;
}

/** Names a lock that all of a user's processes share. */
export interface LockName {
  stateDir: string;
  /** What is locked, such as a real path or `job 12`. It appears in the time-out message. */
  key: string;
}

/**
 * Takes a lock if it is free. The kernel holds it, so it ends with its process, also on `kill -9`;
 * that makes this the way to ask whether an owner is still alive.
 */
export async function tryLock({ stateDir, key }: LockName): Promise<Lock | undefined> {
  const native = await loadLocking();
  return lockFile(join(stateDir, 'locks', digest(key)), native.tryLock);
}

/** Removes the files of locks whose holders were killed. */
export async function pruneLocks(stateDir: string): Promise<void> {
  const native = await loadLocking();
  const dir = privateFolder(stateDir, 'locks');
  for (const path of readdirSync(dir).map((name) => join(dir, name))) {
    const made = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    // The maker of a new file is about to lock it, and must not find it taken.
    if (Date.now() - made > STALE_MS) lockFile(path, native.tryLock)?.release();
  }
}

/** Waits for a lock, for 30 s unless `waitMs` says otherwise. */
export async function acquireLock(
  name: LockName & { waitMs?: number; signal?: AbortSignal | undefined },
): Promise<Lock> {
  const { waitMs = WAIT_MS, signal } = name;
  const start = performance.now();
  for (;;) {
    signal?.throwIfAborted();
    const lock = await tryLock(name);
    if (lock) return lock;
    const waited = performance.now() - start;
    if (waited > waitMs) {
      throw new TasklaneError(
        'busy',
        `Another process has been using ${name.key} for over ${waitMs / 1000} s. Try again when it has finished.`,
      );
    }
    await sleep(1 + Math.random() * Math.min(waited / 20, 50));
  }
}

/** Runs `work` under a lock. Callers in one process go in the order that they asked. */
export function withLock<T>(name: LockName, work: () => T | Promise<T>): Promise<T> {
  return takeTurn(name.key, async () => {
    const lock = await acquireLock(name);
    try {
      return await work();
    } finally {
      lock.release();
    }
  });
}

function lockFile(path: string, take: (fd: number) => boolean): Lock | undefined {
  for (;;) {
    const fd = openPrivateFile(path);
    if (!take(fd)) {
      closeSync(fd);
      return undefined;
    }
    // A holder removes the file as it leaves. If ours is that removed file, it guards nothing.
    if (statSync(path, { throwIfNoEntry: false })?.ino === fstatSync(fd).ino) return held(path, fd);
    closeSync(fd);
  }
}

function held(path: string, fd: number): Lock {
  let released = false;
  return {
    release() {
      if (released) return;
      released = true;
      rmSync(path, { force: true });
      closeSync(fd);
    },
  };
}
