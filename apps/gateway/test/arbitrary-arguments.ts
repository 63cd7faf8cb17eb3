import fc from 'fast-check';

// These arguments name places and commands, so they are drawn only from values that stay inside
// the test's folder. The queue is left out: any value for it is an address to connect to.
const PLACE = /path|folder|dirs|^out/i;
const COMMAND = /^(check|setup)$/;
const ADDRESS = /^(queue|remote)$/;
const PLACES = [
  '',
  '.',
  'a.txt',
  'plan.md',
  'sub',
  'sub/b.md',
  'new/c.txt',
  'a.txt/x',
  'pipe',
  'loop',
  'binary',
  'a\0b',
  '\ud800',
  'x'.repeat(5000),
];

const TEXTS = [
  ...[
    '',
    ' ',
    '\n',
    '\0',
    '\ud800',
    '__proto__',
    'constructor',
    '-1',
    '--help',
    '*',
    '%',
    '"',
    "'; --",
  ],
  ...[
    '(',
    '[',
    '\\',
    '$&',
    '(a+)+$',
    '日本語',
    '🙂',
    '2027-02-30',
    '2027-01-02',
    'x'.repeat(60_000),
  ],
  ...['PRO-0001', 'pro-0002', 'PRO-99999999999999999999', 'T001', 'ask', 'one', 'two\n', 'latin1'],
];
const NUMBERS = [0, 1, 2, 3, -1, -2, 0.5, 1e6, 2 ** 31, 2 ** 53 - 1, 1e300];

/** Arguments for a tool, from its schema: mostly of the right types, and sometimes not. */
export function argumentsFor(schema) {
  const wrong = fc.constantFrom(null, true, 7, [], {}, [[null]], { a: { b: 1 } });
  const objectOf = ({ properties = {}, required = [] }) => {
    const entries = Object.entries(properties).filter(([key]) => !ADDRESS.test(key));
    const fields = entries.map(([key, field]) => {
      const absent = required.includes(key) ? 1 : /^project/.test(key) ? 200 : 50;
      const value = fc.oneof(
        { weight: 30, arbitrary: valueFor(key, field) },
        { weight: 1, arbitrary: wrong },
        { weight: absent, arbitrary: fc.constant(undefined) },
      );
      return [key, value];
    });
    return fc.record(Object.fromEntries(fields));
  };
  const valueFor = (key, field) => {
    if (field.enum) return fc.constantFrom(...field.enum, 'other');
    if (field.type === 'object') return objectOf(field);
    if (field.type === 'array') return fc.array(valueFor(key, field.items), { maxLength: 3 });
    if (field.type === 'boolean') return fc.boolean();
    if (/^wait/.test(key)) return fc.constantFrom(0, 0.01, -1);
    if (field.type !== 'string') return fc.constantFrom(...NUMBERS);
    if (PLACE.test(key))
      return fc.oneof(fc.constantFrom('a.txt', 'plan.md'), fc.constantFrom(...PLACES));
    if (COMMAND.test(key)) return fc.constantFrom('', 'true', 'false', '"', '\0');
    const ids = /_id$/.test(key) ? [fc.constantFrom('PRO-0001', 'PRO-0002', 'PRO-0003')] : [];
    return fc.oneof(...ids, ...ids, fc.constantFrom(...TEXTS), fc.string({ unit: 'binary' }));
  };
  return objectOf(schema);
}
