import { createHash } from 'node:crypto';
import { seeded } from '../random.ts';
import { PRODUCTS } from './load.ts';

export interface SampleSale {
  name: string;
  uuid: string;
  productId: number;
  product: string;
  price: number;
}

export const uuidOf = (text: string): string =>
  createHash('md5')
    .update(text)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Sales to `buyers` avatars, numbered from `firstBuyer`. Those that `loadSales` made have the same UUIDs here. */
export function sampleSales(firstBuyer: number, buyers: number): () => SampleSale {
  const random = seeded(firstBuyer + buyers);
  return () => {
    const buyer = random.between(firstBuyer, firstBuyer + buyers - 1);
    const productId = 1 + Math.floor(PRODUCTS * random.fraction() ** 2);
    return {
      name: `Customer${buyer} Sample`,
      uuid: uuidOf(`buyer${buyer}`),
      productId,
      product: `Sample Product ${productId}`,
      price: 50 * (1 + (productId % 20)),
    };
  };
}
