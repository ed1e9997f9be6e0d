import type { BrandRow } from '#server/features/brands/schema.ts';
import type { Tx } from '#server/platform/desk.ts';
import type { SampleTeam } from './tickets.ts';

export async function seedCustomerCards(_tx: Tx, _brand: BrandRow, _team: SampleTeam): Promise<void> {}
