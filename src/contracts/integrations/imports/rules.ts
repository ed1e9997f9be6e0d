export const IMPORT_LIMITS = {
  megabytes: 256,
  rows: 2_000_000,
  /** Rows that could not be read are all counted, and this many are named. */
  problems: 1000,
  columns: 200,
  heading: 200,
  /** A file that nobody has started is removed after this long. */
  waitingHours: 24,
} as const;

export const IMPORT_BYTES = IMPORT_LIMITS.megabytes * 1024 * 1024;

export const IMPORT_STATUSES = [
  'uploading',
  'waiting',
  'running',
  'done',
  'stopped',
  'failed',
  'undoing',
  'undone',
] as const;

export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16 LE)',
  'utf-16be': 'Unicode (UTF-16 BE)',
  'windows-1252': 'Western European (Windows-1252)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1254': 'Turkish (Windows-1254)',
  shift_jis: 'Japanese (Shift-JIS)',
  gb18030: 'Simplified Chinese (GB18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
} as const;
export type Encoding = keyof typeof ENCODINGS;

export const DATE_ORDERS = ['day_first', 'month_first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a column of a file of sales can hold. */
export const SALE_FIELDS = {
  sold_at: 'Date',
  product: 'Product',
  price: 'Price paid',
  payer_name: "Buyer's name",
  payer_uuid: "Buyer's UUID",
  recipient_name: "Recipient's name",
  recipient_uuid: "Recipient's UUID",
  sale_id: 'Id of the sale',
  order_id: 'Order number',
  status: 'Status',
  time: 'Time, if separate',
} as const;
export type SaleField = keyof typeof SALE_FIELDS;

export const SALE_FORMATS = ['caspervend', 'marketplace', 'other'] as const;
export type SaleFormat = (typeof SALE_FORMATS)[number];
