import type { Contracts } from './route.ts';

export const templateContracts = {} satisfies Contracts;
