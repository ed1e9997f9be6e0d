import type { Contracts } from './route.ts';

export const replyContracts = {} satisfies Contracts;
