import { normalized } from '#contracts/platform/words.ts';

const AMOUNT = /^(\d+|[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:[.,](0{1,2}|0{4,}|-))?$/;

/** L$ have no fractions, so 1.250 and 1,250 are both 1250. Undefined for anything but a whole amount from 0. */
export function readPrice(cell: string): number | undefined {
  const text = normalized(cell, 'NFKC')
    .toLowerCase()
    .replace(/[\s'’]/g, '')
    .replace(/^\+?(l\$|\$l|l|\$)?|(l\$|\$l|l|lindens?)$/g, '');
  if (text === 'free') return 0;
  const whole = AMOUNT.exec(text)?.[1];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, ''));
}
