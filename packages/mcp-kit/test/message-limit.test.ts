import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limitMessages } from '../src/serve/message-limit.ts';

test('however input is cut, short messages pass and each long one is refused by its id', async () => {
  const message = fc.record({ size: fc.constantFrom(1, 300, 2000), idFirst: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(message), fc.integer({ min: 1, max: 3000 }), async (specs, step) => {
      const lines = specs.map(({ size, idFirst }, id) => {
        const params = { id: 'decoy', text: 'x'.repeat(size) };
        return `${JSON.stringify(idFirst ? { id, params } : { params, id })}\n`;
      });
      const bytes = Buffer.from(lines.join(''));
      const chunks = [];
      for (let at = 0; at < bytes.length; at += step) chunks.push(bytes.subarray(at, at + step));
      const refused = [];
      const limit = limitMessages((line) => refused.push(JSON.parse(line).id), 1000);
      const passed = await text(Readable.from(chunks).pipe(limit));
      expect(passed).toBe(lines.filter(({ length }) => length < 1000).join(''));
      expect(refused).toEqual(specs.flatMap(({ size }, id) => (size > 1000 ? [id] : [])));
    }),
  );
});
