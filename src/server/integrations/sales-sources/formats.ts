import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import { SALE_LIMITS } from '#contracts/commerce/sales/rules.ts';
import { avatarUuidIn } from '#contracts/grid/avatars/names.ts';
import { hasOverlongCharacter, shorten } from '#contracts/platform/text.ts';
import type { Party } from '#server/commerce/sales/buyers.ts';
import type { SaleReport } from '#server/commerce/sales/sale-facts.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import type { NoticeRow } from './schema.ts';

/** Raise it when more can be read. The notices that an earlier version could not read are then tried again. */
export const READER_VERSION = 1;

export type Reading =
  { state: 'sale'; sale: SaleReport } | { state: 'no_sale' } | { state: 'unreadable'; problem: string };

class Unreadable extends Error {}

/** Parts of these formats are known only by hearsay, so a field's name is taken in any case. */
function at(from: unknown, path: string): unknown {
  return path.split('.').reduce((value, name) => {
    const fields = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    return fields.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] as unknown;
  }, from);
}

function textAt(from: unknown, path: string, max: number = SALE_LIMITS.id): string | undefined {
  const value = at(from, path);
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = cleanText(String(value))
    .replace(/[\n\t]+/g, ' ')
    .trim();
  if (hasOverlongCharacter(text)) throw new Unreadable(`${path} is not plain text.`);
  return shorten(text, max) || undefined;
}

function partyAt(from: unknown, uuidPath: string, namePath: string): Party | undefined {
  const party = {
    uuid: avatarUuidIn(textAt(from, uuidPath) ?? ''),
    name: textAt(from, namePath, SALE_LIMITS.avatarName),
  };
  return party.uuid || party.name ? party : undefined;
}

function priceAt(from: unknown, path: string): number {
  const [, digits] =
    /^(?:L\$\s*)?(\d+|\d{1,3}(?:,\d{3})+)(?:\.0{1,2})?$/.exec(textAt(from, path) ?? '') ?? [];
  const price = Number(digits?.replaceAll(',', ''));
  if (!(price <= SALE_LIMITS.price)) throw new Unreadable(`${path} is not a price in whole L$.`);
  return price;
}

function needed<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Unreadable(`It names no ${what}.`);
  return value;
}

type Sale = Omit<SaleReport, 'sold_at' | 'key'> & { key?: string };

/** The fields of the Marketplace's own notices, which CasperVend repeats. */
function marketplaceSale(fields: unknown): Sale | undefined {
  const type = textAt(fields, 'Type') ?? 'Purchase';
  if (/^redelivery$/i.test(type)) return undefined;
  if (!/^purchase$/i.test(type)) throw new Unreadable(`Its type, “${type}”, is unknown.`);
  const order = textAt(fields, 'TransactionID');
  const name = (path: string): string | undefined => textAt(fields, path, PRODUCT_LIMITS.name);
  return {
    // An order's lines share its number. Hashed, as the key outlasts an erasure.
    key:
      order &&
      sha256(
        [
          order,
          textAt(fields, 'Location'),
          textAt(fields, 'ItemID') ?? name('ItemName'),
          textAt(fields, 'ReceiverKey'),
        ].join('/'),
      ),
    reference: order,
    issuer: 'marketplace',
    channel: 'marketplace',
    product_name: needed(name('ItemName') ?? name('InventoryName'), 'product'),
    payer: needed(partyAt(fields, 'PayerKey', 'PayerName'), 'payer'),
    recipient: partyAt(fields, 'ReceiverKey', 'ReceiverName'),
    price_l: priceAt(fields, 'PaymentGross'),
  };
}

function vendorSale(event: unknown): Sale {
  const avatar = (role: string): Party | undefined =>
    partyAt(event, `avatars.${role}.uuid`, `avatars.${role}.name`);
  return {
    reference: textAt(event, 'transactionID') ?? textAt(event, 'transaction.id'),
    issuer: 'caspervend',
    channel: 'in_world',
    product_name: needed(textAt(event, 'product.productName', PRODUCT_LIMITS.name), 'product'),
    payer: needed(avatar('purchaser'), 'payer'),
    recipient: avatar('recipient'),
    price_l: priceAt(event, 'money.gross'),
  };
}

function casperSale(raw: string): Sale | undefined {
  const body: unknown = JSON.parse(raw);
  const type = needed(textAt(body, 'metadata.eventType'), 'type of event');
  if (/redeliver|update|test|ping/i.test(type)) return undefined;
  if (type !== 'vendor_sale' && type !== 'marketplace_sale')
    throw new Unreadable(`Its type, “${type}”, is unknown.`);
  const sale = (type === 'vendor_sale' ? vendorSale : marketplaceSale)(at(body, 'event'));
  return sale && { ...sale, key: textAt(body, 'metadata.eventID') ?? textAt(body, 'eventID') ?? sale.key };
}

/** Neither source is known to say when a sale was made, so it is dated by its arrival. */
export function readNotice({ kind, raw, digest, received_at }: NoticeRow): Reading {
  try {
    const sale =
      kind === 'caspervend' ? casperSale(raw) : marketplaceSale(Object.fromEntries(new URLSearchParams(raw)));
    return sale
      ? { state: 'sale', sale: { ...sale, key: sale.key ?? digest, sold_at: received_at } }
      : { state: 'no_sale' };
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'unreadable', problem: 'It is not JSON.' };
    if (error instanceof Unreadable) return { state: 'unreadable', problem: error.message };
    throw error;
  }
}
