import type { Contracts } from './route.ts';

export const noteContracts = {} satisfies Contracts;
