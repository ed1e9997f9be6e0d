import type { Contracts } from './route.ts';

export const savedReplyContracts = {} satisfies Contracts;
