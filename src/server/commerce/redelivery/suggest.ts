import { productKey } from '#contracts/commerce/products/rules.ts';

const wordsOf = (name: string): Set<string> => new Set(productKey(name).match(/[\p{L}\p{N}]+/gu));

/**
 * Returns the function that finds the item whose name has every word of a product's, and the fewest others, such as
 * "[Store] Sample Dress v2 (boxed)". A demo is never taken for the product, and a tie suggests nothing.
 */
export function suggester(itemNames: string[]): (productName: string) => string | null {
  const items = itemNames.map((name) => ({ name, words: wordsOf(name) }));
  return (productName) => {
    const wanted = [...wordsOf(productName)];
    const [best, next] = items
      .filter(({ words }) => wanted.length > 0 && wanted.every((word) => words.has(word)))
      .filter(({ words }) => words.has('demo') === wanted.includes('demo'))
      .sort((a, b) => a.words.size - b.words.size);
    return best && best.words.size !== next?.words.size ? best.name : null;
  };
}
