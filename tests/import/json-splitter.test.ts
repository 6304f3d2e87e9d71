import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from '../../src/import/json-splitter.js';

test('the parts of any document parse to its items and the rest, wherever the pieces end', () => {
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: fc.constantFrom(...'"\\[]{},\n', '"list":[') }));
  const items = fc.array(value, { minLength: 1 });
  fc.assert(
    fc.property(items, value, fc.nat(2), fc.integer({ min: 1, max: 40 }), (list, other, indent, size) => {
      const json = JSON.stringify({ before: [other], inner: { list: [other] }, list, after: [other] }, null, indent);
      const splitter = new JsonSplitter(/"list":\s*$/);
      const pieces = json.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      const [opening, ...parts] = pieces.flatMap((piece) => splitter.split(piece));

      const whole = JSON.parse(json);
      expect(parts.map(({ text }) => JSON.parse(text))).toEqual(whole.list);
      expect(JSON.parse(opening?.text + splitter.pending)).toEqual({ ...whole, list: [] });
      expect(splitter.isComplete).toBe(true);
    }),
    { numRuns: 300 },
  );
});
