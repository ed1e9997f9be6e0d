import type { Contracts } from './route.ts';

export const apiKeyContracts = {} satisfies Contracts;
