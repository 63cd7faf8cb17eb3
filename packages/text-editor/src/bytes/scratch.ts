const SCRATCH_BYTES = 320 * 1024;
const MAX_SPARE = 4;
const spare: Buffer[] = [];

/** A buffer of at least `size` to read into. A new one costs more in page faults than the read. */
export function borrow(size: number): Buffer {
  if (size > SCRATCH_BYTES) return Buffer.allocUnsafe(size);
  return spare.pop() ?? Buffer.allocUnsafe(SCRATCH_BYTES);
}

/** Ends a loan. The bytes stay as they are until the next `borrow`. */
export function giveBack(buffer: Buffer): void {
  if (buffer.length === SCRATCH_BYTES && spare.length < MAX_SPARE) spare.push(buffer);
}
