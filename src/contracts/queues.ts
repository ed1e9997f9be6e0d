import type { Contracts } from './route.ts';

export const queueContracts = {} satisfies Contracts;
