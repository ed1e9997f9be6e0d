export const SALE_SOURCES = ['marketplace', 'caspervend', 'api', 'csv'] as const;
export type SaleSource = (typeof SALE_SOURCES)[number];

export const SOURCE_LABELS: Record<SaleSource, string> = {
  marketplace: 'Marketplace',
  caspervend: 'CasperVend',
  api: 'Vendor',
  csv: 'Imported',
};

export const SALE_LIMITS = { id: 100, avatarName: 100, price: 10_000_000, perPage: 50 } as const;

/** What a ticket's customer has bought, as far as a rule can ask. */
export interface Bought {
  /** Every name of the ticket's product. */
  names: string[];
  has_purchase: boolean;
  bought_twice: boolean;
}
