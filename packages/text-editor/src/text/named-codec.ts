import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { createMultibyteDecoder, createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteDecoder, createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { clip, TasklaneError } from '@tasklane/base';
import { type Codec, findByte, UNICODE } from './codec.ts';

/** The size of a character that begins with these two bytes, the first of them above 0x80. */
type Width = (lead: number, next: number) => number;

const gb: Width = (_, next) => (next >= 0x30 && next <= 0x39 ? 4 : 2);
const WIDTHS: Record<string, Width> = {
  shift_jis: (lead) => (lead >= 0xa0 && lead <= 0xdf ? 1 : 2),
  'euc-jp': (lead) => (lead === 0x8f ? 3 : 2),
  'euc-kr': () => 2,
  big5: () => 2,
  gbk: gb,
  gb18030: gb,
};
// In these a byte's meaning depends on all that came before, so no range can be spliced alone.
const STATEFUL = ['iso-2022-jp', 'replacement'];
/** Names from Python and Windows that the web's list lacks. */
const ALIASES: Record<string, string> = {
  'latin-1': 'latin1',
  'utf-8-sig': 'utf-8',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

/** The codec for a label of the WHATWG Encoding standard. */
export function lookUpCodec(label: string): Codec {
  const spelt = label.trim().toLowerCase().replaceAll('_', '-');
  const name = normalizeEncoding(label) ?? normalizeEncoding(ALIASES[spelt] ?? spelt);
  if (!name || STATEFUL.includes(name)) {
    throw new TasklaneError(
      'unknown_encoding',
      `The encoding ${JSON.stringify(clip(label, 40))} is not supported. Use one such as utf-8, utf-16le, latin1, windows-1251, shift_jis, euc-jp, gbk, big5 or euc-kr.`,
    );
  }
  return UNICODE.find((codec) => codec.name === name) ?? legacyCodec(name, WIDTHS[name]);
}

function legacyCodec(name: string, width: Width | undefined): Codec {
  const encode = width ? createMultibyteEncoder(name) : createSinglebyteEncoder(name);
  return {
    name,
    unit: 1,
    decode: width ? (bytes) => createMultibyteDecoder(name)(bytes) : createSinglebyteDecoder(name),
    encode: (text) => Buffer.from(encode(text)),
    characterStart: (bytes, at, from) => (width ? walkTo(bytes, at, from, width) : at),
    find: findByte,
  };
}

// A second byte can look like ASCII (表 ends in a backslash), but is never below 0x30.
function walkTo(bytes: Buffer, at: number, from: number, width: Width): number {
  let start = at;
  while (start > from && (bytes[start - 1] ?? 0) >= 0x30) start--;
  for (;;) {
    const lead = bytes[start] ?? 0;
    const next = start + (lead > 0x80 ? width(lead, bytes[start + 1] ?? 0) : 1);
    if (next > at) return start;
    start = next;
  }
}
