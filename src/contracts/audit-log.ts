import type { Contracts } from './route.ts';

export const auditLogContracts = {} satisfies Contracts;
