import { shortenToBytes } from '#contracts/platform/text.ts';
import { plainForm } from '#contracts/platform/words.ts';

export const PRODUCT_LIMITS = {
  name: 255,
  group: 100,
  notice: 500,
  perPage: 50,
  knownIssues: 20,
  atOnce: 200,
} as const;

/** An index holds it, and takes no more than 2,700. */
const KEY_BYTES = 1000;

/** The one spelling by which a sale, a ticket or an item in a box finds its product. */
export const productKey = (name: string): string =>
  shortenToBytes(plainForm(name).toLowerCase().replace(/\s+/g, ' ').trim(), KEY_BYTES);
