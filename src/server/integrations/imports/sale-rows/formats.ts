import type { SaleField, SaleFormat } from '#contracts/integrations/imports/rules.ts';
import { headingKey, type Synonyms } from '../reader/table.ts';

const combined = (firsts: string[], lasts: string[]): string[] =>
  firsts.flatMap((first) => lasts.map((last) => first + last));

const PAYER = ['from', 'payer', 'purchaser', 'buyer', 'customer', 'avatar', 'resident'];
const RECIPIENT = ['to', 'recipient', 'receiver', 'giftto'];
const UUID = ['key', 'uuid', 'id'];

export const SALE_HEADINGS: Synonyms<SaleField> = {
  // CasperVend has both, and the zone of its Date is unknown.
  sold_at: [
    'unixtimestamp',
    'soldat',
    'datetime',
    ...combined(['', 'sale', 'order', 'purchase'], ['date']),
    'timestamp',
    'when',
    'time',
    'datum',
    'fecha',
    'data',
  ],
  product: [
    ...combined(['product', 'item'], ['name', '']),
    'listing',
    'description',
    'produkt',
    'artikel',
    'produit',
    'producto',
    'produto',
  ],
  price: [
    'gross',
    'paymentgross',
    'pricepaid',
    'paid',
    'total',
    'amount',
    'price',
    'pricel',
    'preis',
    'prix',
    'precio',
    'preço',
  ],
  payer_name: [...combined(PAYER, ['name', '']), 'username', 'name', 'käufer', 'acheteur', 'comprador'],
  payer_uuid: [...combined(PAYER, UUID), 'uuid'],
  recipient_name: combined(RECIPIENT, ['name', '']),
  recipient_uuid: combined(RECIPIENT, UUID),
  sale_id: [
    ...combined(['orderitem', 'lineitem', 'transaction', 'sale', 'external', ''], ['id']),
    'transaction',
  ],
  order_id: combined(['order'], ['number', 'id', 'no', '']),
  status: ['status', 'state'],
  time: ['time'],
};

const MARKS: [SaleFormat, string[]][] = [
  ['caspervend', ['transactionid', 'productname', 'gross', 'fromkey']],
  ['marketplace', ['ordernumber', 'item', 'purchaser']],
];

export function formatOf(headings: string[]): SaleFormat {
  const keys = headings.map(headingKey);
  return MARKS.find(([, marks]) => marks.every((mark) => keys.includes(mark)))?.[0] ?? 'other';
}

const FINISHED = /^(completed?|delivered|paid|sold|success(ful)?|succeeded|ok|done)$/;

/** `status` is in lower case. */
export const countsAsSale = (status: string, chosen: Record<string, boolean> = {}): boolean =>
  Object.hasOwn(chosen, status) ? chosen[status] === true : FINISHED.test(status);
