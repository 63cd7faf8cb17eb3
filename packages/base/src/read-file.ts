import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { TasklaneError } from './errors.ts';

/** Reads a regular file of at most `maxBytes`. A FIFO or device would block, so it is refused. */
export function readBytes(path: string, maxBytes: number): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) {
    const kind = stats.isDirectory() ? 'a folder' : 'a pipe, socket or device';
    throw new TasklaneError('not_a_file', `${path} is ${kind}. Name a regular file.`);
  }
  if (stats.size > maxBytes) {
    throw new TasklaneError(
      'too_large',
      `${path} is ${formatBytes(stats.size)}, over the limit of ${formatBytes(maxBytes)}. Split it into smaller files.`,
    );
  }
  return readFileSync(path);
}

/** UTF-8, unless a byte order mark says UTF-16. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** Decodes a file's bytes, without the byte order mark. `path` is for the error message. */
export function decodeText(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TasklaneError(
      'bad_encoding',
      `${path} is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.`,
      { cause },
    );
  }
}

/** Reads a user's text file of at most `maxBytes`. */
export function readText(path: string, maxBytes: number): string {
  return decodeText(readBytes(path, maxBytes), path);
}

/** A size as people say it: `12 KB`, `1.5 MB`. */
export function formatBytes(bytes: number): string {
  const [unit, name] = bytes < 2 ** 20 ? [2 ** 10, 'KB'] : [2 ** 20, 'MB'];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}
