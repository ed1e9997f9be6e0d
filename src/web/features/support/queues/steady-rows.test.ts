import { expect, test } from 'vitest';
import { steadied, type Row } from './steady-rows.ts';

const rows = (...ids: number[]) => ids.map((id) => ({ ticket: { id } }) as Row);

test.each([
  ['an answered ticket keeps its place', [2, 1, 3], [1, 2, 3]],
  ['the open ticket stays when it leaves the list, and no other does', [1], [1, -2]],
  ['a new ticket goes on top, and one from the next page below', [9, 1, 2, 4], [9, 1, 2, 4]],
  ['a list of strangers follows the open ticket', [8, 9], [-2, 8, 9]],
])('%s', (_, fresh, expected) => {
  expect(
    steadied(rows(1, 2, 3), rows(...fresh), 2).map(({ ticket, hasLeft }) =>
      hasLeft ? -ticket.id : ticket.id,
    ),
  ).toEqual(expected);
});
