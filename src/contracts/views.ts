import type { Contracts } from './route.ts';

export const viewContracts = {} satisfies Contracts;
