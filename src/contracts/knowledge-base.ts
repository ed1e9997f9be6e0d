import type { Contracts } from './route.ts';

export const knowledgeBaseContracts = {} satisfies Contracts;
