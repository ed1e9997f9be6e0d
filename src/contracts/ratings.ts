import type { Contracts } from './route.ts';

export const ratingContracts = {} satisfies Contracts;
