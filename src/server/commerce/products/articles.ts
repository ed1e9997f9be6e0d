import { moveArticles } from '#server/content/knowledge-base/edit-articles.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { ProductEvent } from './events.ts';

export async function moveArticlesOnMerge(tx: Tx, event: ProductEvent): Promise<void> {
  if (event.type === 'merged') await moveArticles(tx, event.from, event.into);
}
