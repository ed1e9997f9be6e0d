import type { Contracts } from './route.ts';

export const inworldContracts = {} satisfies Contracts;
