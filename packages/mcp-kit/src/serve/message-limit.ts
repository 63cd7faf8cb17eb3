import { Transform } from 'node:stream';
import { formatBytes } from '@tasklane/base';

/** The largest message that a server reads. */
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

const NEWLINE = 0x0a;
const EDGE_BYTES = 256;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
// Clients put a request's id before its params or after them.
const LEADING_ID = new RegExp(String.raw`^\s*\{[^{]*?${ID}`);
const TRAILING_ID = new RegExp(String.raw`${ID}[^{}]*\}\s*$`);

/**
 * Passes on whole lines, and answers an oversized one with an error through `refuse`.
 * Left alone, the SDK copies its buffer for every chunk and hangs up on a long message.
 */
export function limitMessages(refuse: (line: string) => void, max = MAX_MESSAGE_BYTES): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  let head: Buffer | undefined;

  const add = (part: Buffer) => {
    parts.push(part);
    size += part.length;
    if (size <= max) return;
    const kept = Buffer.concat(parts);
    head ??= Buffer.from(kept.subarray(0, EDGE_BYTES));
    parts = [kept.subarray(-EDGE_BYTES)];
  };

  return new Transform({
    transform(chunk: Buffer, _encoding, next) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
        add(chunk.subarray(start, end + 1));
        const line = Buffer.concat(parts);
        if (head) refuse(refusal(head, line, max));
        else this.push(line);
        [parts, size, head, start] = [[], 0, undefined, end + 1];
      }
      if (start < chunk.length) add(chunk.subarray(start));
      next();
    },
  });
}

function refusal(head: Buffer, tail: Buffer, max: number): string {
  const id = (LEADING_ID.exec(String(head)) ?? TRAILING_ID.exec(String(tail)))?.[1] ?? 'null';
  const message = `The message is over the limit of ${formatBytes(max)}. Send less at a time, or name a file instead.`;
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify({ code: -32600, message })}}\n`;
}
