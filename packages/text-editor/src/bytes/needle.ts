/** Up to this length Node's own search is linear. Past it, repetitive text makes it quadratic. */
export const NATIVE_BYTES = 200;

/** Makes a function that yields every position of `needle`, overlapping or not, in linear time. */
export function finderOf(needle: Buffer): (bytes: Buffer) => Generator<number> {
  if (needle.length <= NATIVE_BYTES) {
    return function* (bytes) {
      for (let at = bytes.indexOf(needle); at !== -1; at = bytes.indexOf(needle, at + 1)) yield at;
    };
  }
  // Knuth-Morris-Pratt, which leaves the stretches between partial matches to Node.
  const head = needle.subarray(0, NATIVE_BYTES);
  const borders = new Int32Array(needle.length + 1);
  const advance = (from: number, byte: number | undefined) => {
    let matched = from;
    while (matched > 0 && needle[matched] !== byte) matched = borders[matched] ?? 0;
    return needle[matched] === byte ? matched + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++)
    borders[at + 1] = advance(borders[at] ?? 0, needle[at]);
  return function* (bytes) {
    for (let [at, matched] = [0, 0]; at < bytes.length; at++) {
      if (matched === 0) at = bytes.indexOf(head, at);
      if (at === -1) return;
      matched = advance(matched, bytes[at]);
      if (matched === needle.length) yield at + 1 - matched;
    }
  };
}
