import type { Contracts } from './route.ts';

export const invitationContracts = {} satisfies Contracts;
