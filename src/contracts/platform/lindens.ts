import { formatCount } from './text.ts';

export const lindens = (amount: number): string =>
  `${amount < 0 ? '−' : ''}L$${formatCount(Math.abs(amount))}`;
