import type { Contracts } from './route.ts';

export const backupContracts = {} satisfies Contracts;
