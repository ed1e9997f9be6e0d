import type { z } from 'zod';
import type { customerPurchase, purchase } from '#contracts/commerce/sales/records.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { usernameOf } from './buyers.ts';
import type { LoadedSale } from './queries.ts';

/** The recipient has paid for the product, or had it free: not every sale of it has been refunded in full. */
export const stillOwns = ({ sale, duplicateStands }: LoadedSale): boolean =>
  sale.price_l === 0 || sale.refunded_l < sale.price_l || duplicateStands === true;

export function isSameAvatar(buyer: LoadedSale['payer'], customer: CustomerRow): boolean {
  return buyer.uuid
    ? buyer.uuid === customer.avatar_uuid
    : buyer.username === usernameOf(customer.avatar_name);
}

export function purchaseRecord({
  sale,
  product,
  soldAs,
  payer,
  recipient,
  duplicateStands,
}: LoadedSale): z.output<typeof purchase> {
  return {
    product,
    payer_name: payer.name,
    recipient_name: recipient.name,
    is_gift: payer.id !== recipient.id,
    is_duplicate: duplicateStands !== null,
    is_demo: sale.price_l === 0 || /(?<!\p{L})demo(?!\p{L})/u.test(soldAs),
    ...sale,
  };
}

/** A customer never sees what a gift to them cost, nor what else the recipient of their own gift has. */
export function customerPurchaseRecord(
  loaded: LoadedSale,
  customer: CustomerRow,
): z.output<typeof customerPurchase> {
  const record = purchaseRecord(loaded);
  const is_recipient = isSameAvatar(loaded.recipient, customer);
  const hidden = { price_l: null, refunded_l: null, reference: null, is_demo: false };
  return {
    ...record,
    ...(!isSameAvatar(loaded.payer, customer) && hidden),
    is_duplicate: is_recipient && record.is_duplicate,
    is_recipient,
    notice: loaded.product.notice,
  };
}
