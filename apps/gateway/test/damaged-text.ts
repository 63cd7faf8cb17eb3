import fc from 'fast-check';

const PIECES = [
  ...['- [ ] ', '- [x] ', '[P]', '(depends on T001)', 'Check: `', '# ', '## Phase 1', '1. ', '> '],
  ...['```', '`', '**', '*', '_', '[', ']', '](', '<', '<!--', '|', '---', '\\', '/', '.', '-'],
  ...['&a ', '*a', '<<: ', '? ', ': ', '!!', '{', '}', '"', "'", ',', 'null', '1e999', '__proto__'],
  ...['\n', '\r', '\r\n', '\t', ' ', '    ', '\0', '\u001b[', '\uFEFF', '\u2028', '😀', '\uD800'],
];
// Work that grows with the square of a run this long takes minutes.
const LONG_RUN = 200_000;

const damage = fc.record({
  kind: fc.constantFrom('cut', 'insert', 'move', 'repeat piece', 'repeat own'),
  at: fc.nat(),
  from: fc.nat(),
  length: fc.integer({ min: 1, max: 40 }),
  piece: fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 2 }),
});

function apply(text, { kind, at, from, length, piece }) {
  const [start, source] = [at, from].map((n) => n % (text.length + 1));
  const [head, tail] = [text.slice(0, start), text.slice(start)];
  if (kind === 'cut') return head + tail.slice(length);
  const added = /move|own/.test(kind) ? text.slice(source, source + length) : piece.join('');
  return head + (kind.startsWith('repeat') ? ''.padEnd(LONG_RUN, added) : added) + tail;
}

/** One of the texts, with parts cut, added, copied or repeated at length. */
export function damaged(...texts) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(damage, { minLength: 1, maxLength: 3 }))
    .map(([text, damages]) => damages.reduce(apply, text));
}
