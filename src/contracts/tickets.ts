import type { Contracts } from './route.ts';

export const ticketContracts = {} satisfies Contracts;
