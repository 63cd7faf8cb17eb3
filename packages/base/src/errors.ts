import { getSystemErrorMap } from 'node:util';

/** A failure that the caller can act on. Its message gives the cause and the next step. */
export class TasklaneError extends Error {
  override readonly name = 'TasklaneError';
  /** A stable snake_case name for the kind of failure. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Tells expected failures from bugs. Each package bundles its own class, so `instanceof` can't. */
export function isTasklaneError(error: unknown, code?: string): error is TasklaneError {
  return (
    error instanceof Error &&
    error.name === 'TasklaneError' &&
    (code === undefined || errorCode(error) === code)
  );
}

/** The `code` of any error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return stringField(error, 'code');
}

const CHECK_PATH = 'Check the path and try again.';
const CHECK_ACCESS = 'Check its owner and permissions, or use another location.';
const SYSTEM_ERRORS: Record<string, (path: string) => string> = {
  ENOENT: (path) => `${path} does not exist. ${CHECK_PATH}`,
  ENOTDIR: (path) => `A part of ${path} is a file, not a folder. ${CHECK_PATH}`,
  EISDIR: (path) => `${path} is a folder, not a file. ${CHECK_PATH}`,
  EEXIST: (path) => `${path} already exists. Choose another name.`,
  ELOOP: (path) => `${path} is a loop of symbolic links. ${CHECK_PATH}`,
  ENAMETOOLONG: () => 'The path is too long for this file system. Use a shorter one.',
  EACCES: (path) => `Permission to use ${path} was denied. ${CHECK_ACCESS}`,
  EPERM: (path) => `Permission to use ${path} was denied. ${CHECK_ACCESS}`,
  EROFS: (path) => `${path} is on a read-only file system. Use another location.`,
  ENOSPC: () => 'The disk is full. Free some space and try again.',
  EDQUOT: () => 'The disk quota is used up. Free some space and try again.',
  EMFILE: () => 'Too many files are open. Try again with fewer calls at once.',
  ERR_INVALID_ARG_VALUE: () => 'A path or argument holds a NUL character. Remove it and try again.',
};

/** The message of an expected or operating-system failure, or undefined for a bug. */
export function explainExpected(error: unknown): string | undefined {
  if (isTasklaneError(error)) return error.message;
  const code = errorCode(error);
  if (code === undefined) return undefined;
  const path = stringField(error, 'dest') ?? stringField(error, 'path') ?? 'The file';
  const known = SYSTEM_ERRORS[code];
  if (known) return known(path);
  const cause = [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1];
  return cause && `The system refused the operation: ${cause}. Fix that and try again.`;
}

/** Any failure as a sentence for a person or a model, without a stack trace. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (
    explainExpected(error) ??
    `Tasklane hit an unexpected fault: ${message}. Try again, and report it if it repeats.`
  );
}

function stringField(value: unknown, key: string): string | undefined {
  const field: unknown = typeof value === 'object' && value ? Reflect.get(value, key) : undefined;
  return typeof field === 'string' ? field : undefined;
}
