import type { Contracts } from './route.ts';

export const webhookContracts = {} satisfies Contracts;
