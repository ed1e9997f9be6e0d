import type { Contracts } from './route.ts';

export const settingsContracts = {} satisfies Contracts;
