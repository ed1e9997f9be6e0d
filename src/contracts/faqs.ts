import type { Contracts } from './route.ts';

export const faqContracts = {} satisfies Contracts;
