import type { Contracts } from './route.ts';

export const sandboxContracts = {} satisfies Contracts;
