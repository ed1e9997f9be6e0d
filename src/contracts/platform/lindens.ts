export const lindens = (amount: number): string =>
  `${amount < 0 ? '−' : ''}L$${Math.abs(amount).toLocaleString('en-US')}`;
