import { DAY, later } from '#contracts/platform/time.ts';

export const SALE_SOURCES = ['marketplace', 'caspervend', 'api', 'csv'] as const;
export type SaleSource = (typeof SALE_SOURCES)[number];

export const SOURCE_LABELS: Record<SaleSource, string> = {
  marketplace: 'Marketplace',
  caspervend: 'CasperVend',
  api: 'Vendor',
  csv: 'Imported',
};

export const SALE_LIMITS = { id: 100, avatarName: 100, price: 10_000_000, perPage: 50 } as const;

const FIRST_SALE = Date.UTC(2002, 0);

/** From the grid's first year until tomorrow, which allows for a wrong time zone. */
export const isTimeOfSale = (time: Date, now: Date): boolean =>
  time.getTime() >= FIRST_SALE && time <= later(now, DAY);

/** What a ticket's customer has bought, as far as a rule can ask. */
export interface Bought {
  /** Every name of the ticket's product. */
  names: string[];
  has_purchase: boolean;
  bought_twice: boolean;
}
