export const lindens = (amount: number): string => `L$${amount.toLocaleString('en-US')}`;
