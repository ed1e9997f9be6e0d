import type { Contracts } from './route.ts';

export const notificationContracts = {} satisfies Contracts;
