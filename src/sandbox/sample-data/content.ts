import type { BrandRow } from '#server/features/brands/schema.ts';
import type { Desk } from '#server/platform/desk.ts';

export async function seedContent(_desk: Desk, _brand: BrandRow): Promise<void> {}
