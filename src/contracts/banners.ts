import type { Contracts } from './route.ts';

export const bannerContracts = {} satisfies Contracts;
