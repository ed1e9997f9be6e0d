import { expect, test } from 'vitest';
import { createTurns } from './turns.ts';

test('parties take turns, one piece of work at a time, and a failure holds up nobody', async () => {
  const inTurn = createTurns();
  const seen: string[] = [];
  const work = (party: number, name: string) =>
    inTurn(party, async () => {
      seen.push(`${name}(`);
      await new Promise(setImmediate);
      seen.push(') ');
      if (name === 'a1') throw new Error('Sample failure');
    });
  await Promise.allSettled([
    work(1, 'a1'),
    work(1, 'a2'),
    work(1, 'a3'),
    work(2, 'b1'),
    work(2, 'b2'),
    work(3, 'c1'),
  ]);
  await work(2, 'b3');
  expect(seen.join('')).toBe('a1() b1() c1() a2() b2() a3() b3() ');
});
