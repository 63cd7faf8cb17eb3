import { isUtf8 } from 'node:buffer';
import { TasklaneError } from '@tasklane/base';

/** One encoding. Edits work on bytes, so it also has to tell where characters begin. */
export interface Codec {
  name: string;
  /** The size of an ASCII character. */
  unit: 1 | 2;
  /** Throws on bytes that are not valid. */
  decode(bytes: Buffer): string;
  /** May lose characters: `encodeExactly` checks. */
  encode(text: string): Buffer;
  /** A faster test than decoding. */
  isValid?(bytes: Buffer): boolean;
  /** The start of the character that holds byte `at`. One is known to start at `from`. */
  characterStart(bytes: Buffer, at: number, from: number): number;
  /** The next place of an ASCII control character, or -1. `from` starts a character. */
  find(bytes: Buffer, code: number, from: number): number;
}

export const NUL = 0;
export const LF = 0x0a;
export const CR = 0x0d;

/** `find` for the encodings in which a control byte is never part of another character. */
export const findByte: Codec['find'] = (bytes, code, from) => bytes.indexOf(code, from);

/** The default. */
const UTF8: Codec = {
  name: 'utf-8',
  unit: 1,
  decode: (bytes) => bytes.toString(),
  encode: (text) => Buffer.from(text),
  isValid: isUtf8,
  characterStart(bytes, at, from) {
    let start = at;
    while (start > from && start > at - 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
    return start;
  },
  find: findByte,
};

function utf16(name: 'utf-16le' | 'utf-16be'): Codec {
  const high = name === 'utf-16le' ? 1 : 0;
  const decoder = new TextDecoder(name, { fatal: true, ignoreBOM: true });
  return {
    name,
    unit: 2,
    decode: (bytes) => decoder.decode(bytes),
    encode: (text) => (high ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16()),
    characterStart(bytes, at, from) {
      const start = at - (at % 2);
      const isLowSurrogate = ((bytes[start + high] ?? 0) & 0xfc) === 0xdc;
      return isLowSurrogate && start > from ? start - 2 : start;
    },
    find(bytes, code, from) {
      for (let at = from; at + 1 < bytes.length; at += 2) {
        if (bytes[at + 1 - high] === code && bytes[at + high] === 0) return at;
      }
      return -1;
    },
  };
}

/** The encodings that a byte order mark can name. */
export const UNICODE: Codec[] = [UTF8, utf16('utf-16le'), utf16('utf-16be')];

/** The codec for an `encoding` argument. */
export async function codecNamed(label: string | undefined): Promise<Codec> {
  return label ? (await import('./named-codec.ts')).lookUpCodec(label) : UTF8;
}

/** Encodes text, and refuses any that would not read back the same. */
export function encodeExactly(codec: Codec, text: string): Buffer {
  const bytes = roundTrip(codec, text);
  if (bytes) return bytes;
  const distinct = new Set(text);
  const culprit = [...distinct].find((character) => !roundTrip(codec, character)) ?? '';
  const code = culprit.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  throw new TasklaneError(
    'cannot_encode',
    `The text holds ${JSON.stringify(culprit)} (U+${code}), which a ${codec.name} text file cannot hold. Use another character.`,
  );
}

function roundTrip(codec: Codec, text: string): Buffer | undefined {
  try {
    const bytes = codec.encode(text);
    return codec.decode(bytes) === text && !text.includes('\0') ? bytes : undefined;
  } catch {
    return undefined;
  }
}
