import type { Contracts } from './route.ts';

export const accountContracts = {} satisfies Contracts;
