import { errorCode, TasklaneError } from '@tasklane/base';

/** How long a write waits for its turn. */
export const BUSY_TIMEOUT_MS = 30_000;

/** The error for a file that is no sound task store. */
export function corruptStore(path: string, cause?: unknown): TasklaneError {
  return new TasklaneError(
    'store_corrupt',
    `${path} is damaged or is not a task store, and was left as it is. Restore it from a backup, or move its whole folder away to start an empty store.`,
    { cause },
  );
}

/** The error for a store or an export that a later release wrote. */
export function newerStore(path: string, version: number): TasklaneError {
  return new TasklaneError(
    'store_newer',
    `${path} was written by a newer Tasklane (format ${version}), and was left as it is. Update Tasklane to open it.`,
  );
}

/** Puts SQLite's and the system's failures in words. Anything else is returned as it is. */
export function explainFailure(cause: unknown, path: string): unknown {
  const code = errorCode(cause) ?? '';
  const failure = (name: string, message: string) => new TasklaneError(name, message, { cause });
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return corruptStore(path, cause);
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(code)) {
    return failure(
      'store_read_only',
      `The task store ${path} can't be used, because it or its folder is not writable. Nothing was changed. Check their owner and permissions.`,
    );
  }
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) {
    return failure(
      'busy',
      `Another process has kept ${path} locked for ${BUSY_TIMEOUT_MS / 1000} s. Nothing was changed. Try again when it has finished.`,
    );
  }
  if (/^SQLITE_(FULL|IOERR)/.test(code)) {
    return failure(
      'store_io',
      `The disk refused to read or write ${path}. Check that it has free space and is a local disk, and try again.`,
    );
  }
  return cause;
}
