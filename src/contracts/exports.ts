import type { Contracts } from './route.ts';

export const exportContracts = {} satisfies Contracts;
