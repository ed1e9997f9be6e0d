import type { Contracts } from './route.ts';

export const ownershipContracts = {} satisfies Contracts;
