import type { Contracts } from './route.ts';

export const portalContracts = {} satisfies Contracts;
