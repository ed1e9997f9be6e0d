import type { Contracts } from './route.ts';

export const teamContracts = {} satisfies Contracts;
