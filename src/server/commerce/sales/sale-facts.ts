import { productKey } from '#contracts/commerce/products/rules.ts';
import { shortenToBytes } from '#contracts/platform/text.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ensureNames } from '../products/names.ts';
import { ensureBuyers, INDEXED_BYTES, type Party } from './buyers.ts';
import { referenceMark } from './erased-buyers.ts';
import type { SaleRow } from './schema.ts';
import type { Facts } from './twins.ts';

/** A sale as one source tells of it. Its texts are within `SALE_LIMITS` and `PRODUCT_LIMITS`. */
export interface SaleReport extends Partial<Pick<SaleRow, 'channel' | 'reference' | 'issuer'>> {
  /** The same for a repeat of this report, and for no other that comes by the same way. */
  key: string;
  product_name: string;
  price_l: number;
  payer: Party;
  /** The payer, unless it is a gift. */
  recipient?: Party;
  sold_at: Date;
}

export async function factsOf(tx: Tx, brandId: number, reports: SaleReport[]): Promise<Facts[]> {
  const names = await ensureNames(
    tx,
    brandId,
    reports.map(({ product_name }) => product_name),
  );
  const buyerOf = await ensureBuyers(
    tx,
    brandId,
    reports.flatMap(({ payer, recipient }) => (recipient ? [payer, recipient] : payer)),
  );
  return reports.map(({ product_name, payer, recipient = payer, price_l, sold_at, ...known }) => {
    const name = names.get(productKey(product_name));
    if (!name) throw new Error('A sale names no product');
    return {
      name_id: name.id,
      product_id: name.product_id,
      payer_id: buyerOf(payer),
      recipient_id: buyerOf(recipient),
      price_l,
      sold_at,
      channel: known.channel ?? null,
      reference: known.reference && !payer.erasedId ? shortenToBytes(known.reference, INDEXED_BYTES) : null,
      reference_mark: known.reference && payer.erasedId ? referenceMark(tx, brandId, known.reference) : null,
      issuer: known.issuer ?? null,
    };
  });
}
