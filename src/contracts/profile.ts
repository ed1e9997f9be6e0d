import type { Contracts } from './route.ts';

export const profileContracts = {} satisfies Contracts;
