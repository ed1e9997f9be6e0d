import type { SaleSource } from '#contracts/commerce/sales/rules.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { arrayOf, lookedUp, ofGrowingBrand } from '#server/platform/database/arrays.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { INDEXED_BYTES } from './buyers.ts';
import type { SaleReport } from './sale-facts.ts';
import { saleKeys } from './schema.ts';

/** How reports arrive. Files of different formats are different ways, as they can hold the same sale. */
export interface Way {
  source: SaleSource;
  format?: string;
  /** Of a file: a name for its columns and encoding. A row has another key in a file of another layout. */
  layout?: string;
  /** Whether the brand has imported a file before this one. */
  followsFiles?: boolean;
}

export const nameOfWay = ({ source, format }: Way): string => (format ? `${source}.${format}` : source);

export const reportKey = (way: string, { key }: SaleReport): string =>
  `${way}:${byteLength(key) > INDEXED_BYTES ? sha256(key) : key}`;

/** The sale of each of these keys that has been counted. */
export async function countedIds({ db }: Tx, brandId: number, keys: string[]): Promise<Map<string, number>> {
  const counted = await db
    .select()
    .from(saleKeys)
    .where(lookedUp(ofGrowingBrand(saleKeys.brand_id, brandId), saleKeys.key, arrayOf('text', keys)));
  return new Map(counted.map(({ key, sale_id }) => [key, sale_id]));
}
