import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPrice } from '../sale-rows/prices.ts';
import { momentReader, studyDates } from './moments.ts';
import { firstRows, openTable } from './table.ts';
import { Tally } from './tally.ts';

async function read(text: string, pieceBytes = 1000) {
  const bytes = Buffer.from(text);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
  }
  const table = await openTable(pieces, 'utf-8', { a: ['item'], b: ['price'] });
  return { headings: table.headings, ...(await firstRows(table, 10_000)) };
}

test('what a CSV writer writes is read back, however the file is cut into pieces', async () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', 'ド', '"', ',', ';', '|'), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell, cell)),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 40 }),
      async (rows, delimiter, record_delimiter, pieceBytes) => {
        const all = [['Sales, 2024'], ['Item', 'Price', 'Note'], ...rows];
        const found = await read(stringify(all, { delimiter, record_delimiter }), pieceBytes);
        expect(found.rows).toEqual(rows.map((cells, at) => ({ line: at + 3, cells })));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a stray quote costs only its own line of a long file', async () => {
  const strays = [5, 6, 127, 128, 1500, 2999];
  const lines = Array.from({ length: 3000 }, (_, at) => `${strays.includes(at) ? '"' : ''}Dress,${at}`);
  const { rows } = await read(['Item,Price', ...lines].join('\n'));
  expect(rows.map(({ line, cells }) => [line, cells[1]])).toEqual(
    lines.map((_, at) => [at + 2, strays.includes(at) ? undefined : `${at}`]),
  );
});

test('a file without headings keeps its first row', async () => {
  expect(await read('Dress,250\nHat,100\n')).toMatchObject({
    headings: ['Column 1', 'Column 2'],
    rows: [{ line: 1 }, { line: 2 }],
  });
});

test.each([
  '1710939900',
  '1710939900000',
  '1,710,939,900',
  '45371.586805556',
  '2024-03-20T13:05:00.000Z',
  '2024-03-20 06:05:00 -0700',
  '2024-03-20 06:05 SLT',
  '2024/03/20 2:05:00 PM GMT+1',
  '20.03.2024 14:05',
  '3/20/24 2:05 p.m.',
  'Wed, 20 Mar 2024 13:05:00 GMT',
  'March 20th, 2024 at 2:05 PM',
  '20-Mar-24 14:05',
  '20. März 2024, 14:05',
  '2024年3月20日 14:05',
])('%s is the same moment', (cell) => {
  expect(momentReader({ zone: 'Europe/Berlin' })(cell)).toMatchObject({ at: new Date('2024-03-20T13:05Z') });
});

test('a date is never guessed', () => {
  const readMoment = momentReader({ zone: 'UTC' });
  for (const cell of [
    '01/02/2024',
    '2024-02-30',
    '2024-03-20 25:00',
    '2024-03-20 10:00 IST',
    '1.71E+09',
    'May',
  ])
    expect(readMoment(cell), cell).toEqual(expect.any(String));
  expect(studyDates(['01/02/2024 10:00Z', '13/02/2024 10:00Z'])).toEqual({
    order: 'day_first',
    questions: [],
  });
  expect(studyDates(['02/13/2024', '13/02/2024']).questions).toMatchObject([
    { about: 'date_order' },
    { about: 'zone' },
  ]);
});

test('the hour follows a change of the clocks', () => {
  const readMoment = momentReader({ zone: 'America/Los_Angeles' });
  expect(readMoment('2024-03-10 01:00')).toMatchObject({ at: new Date('2024-03-10T09:00Z') });
  expect(readMoment('2024-03-10 04:00')).toMatchObject({ at: new Date('2024-03-10T11:00Z') });
});

test('prices are whole L$ in any spelling', () => {
  for (const cell of ['1250', 'L$1,250', '1.250 L$', '1 250,00', "1'250.0", '1,250.00', '１２５０'])
    expect(readPrice(cell), cell).toBe(1250);
  for (const cell of ['', '-250', '(250)', '2.5', '12,50', '0.250', 'US$5', '1e3'])
    expect(readPrice(cell), cell).toBeUndefined();
});

test('a tally keeps its counts as it grows', () => {
  const tally = new Tally();
  const digests = Array.from({ length: 3000 }, (_, at) => createHash('sha256').update(`${at}`).digest());
  for (const round of [1, 2])
    expect(new Set(digests.map((digest) => tally.count(digest)))).toEqual(new Set([round]));
});
