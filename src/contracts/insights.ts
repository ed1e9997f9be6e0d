import type { Contracts } from './route.ts';

export const insightContracts = {} satisfies Contracts;
