import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { serializerCompiler } from './serialization.ts';

test('an answer holds only its declared fields, at any depth and in any wrapping', () => {
  const item = z.object({ at: timestamp.nullable(), name: z.string().optional() });
  const schema = z.object({
    plain: item,
    list: z.array(item.nullable()),
    absent: item.optional(),
    either: z.union([z.literal('none'), item]),
    byKey: z.record(z.string(), item),
  });
  const given = { at: new Date(0), name: 'Sample', secret: 'hidden' };
  const answer = {
    plain: given,
    list: [given, null, { at: null }],
    either: given,
    byKey: { a: given },
    secret: 1,
  };
  const sent = JSON.parse(serializerCompiler({ schema, method: 'GET', url: '/' })(answer));
  const kept = { at: '1970-01-01T00:00:00.000Z', name: 'Sample' };
  expect(sent).toEqual({ plain: kept, list: [kept, null, { at: null }], either: kept, byKey: { a: kept } });
});

test('a time is written as toISOString writes it', () => {
  const write = serializerCompiler({ schema: timestamp, method: 'GET', url: '/' });
  const nearby = fc.date({ min: new Date(-2e8), max: new Date(2e8), noInvalidDate: true });
  fc.assert(
    fc.property(
      fc.oneof(nearby, fc.date({ noInvalidDate: true })),
      (date) => write(date) === JSON.stringify(date),
    ),
    { numRuns: 10_000 },
  );
});
