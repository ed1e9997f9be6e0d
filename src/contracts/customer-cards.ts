import { z } from 'zod';
import type { Contracts } from './route.ts';

export const customerCard = z.object({ id: z.int() });

export const customerCardContracts = {} satisfies Contracts;
