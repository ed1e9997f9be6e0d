import { z } from 'zod';
import { contracts } from '#contracts/index.ts';
import { createFaq, saveFaqVersion } from '#server/content/faqs/edit-faqs.ts';
import {
  backdateArticle,
  createArticle,
  saveArticleVersion,
} from '#server/content/knowledge-base/edit-articles.ts';
import { readAhead } from '#server/content/rich-text/read-ahead.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { putSavedReply, saveReplyVersion } from '#server/support/saved-replies/queries.ts';
import { checked, checkedVersions } from './checked.ts';
import type { Change } from './entries.ts';

type Given = Record<string, unknown>;

export async function pastFaq(desk: Desk, brandId: number, { versions, ...given }: Given): Promise<Change> {
  const faq = checked(contracts['POST /brands/:brandId/faqs'].body, given);
  const translations = checkedVersions(
    contracts['PUT /brands/:brandId/faqs/:faqId/versions/:language'].body,
    versions,
  );
  const cleaned = await readAhead(desk, brandId, faq.answer, 'answer');
  return async (tx) => {
    const faqId = await createFaq(tx, brandId, faq, cleaned);
    for (const [language, texts] of translations)
      await saveFaqVersion(tx, { brandId, faqId, language }, texts);
    return faqId;
  };
}

export async function pastArticle(
  desk: Desk,
  brandId: number,
  { versions, ...given }: Given,
): Promise<Change> {
  const article = checked(contracts['POST /brands/:brandId/knowledge-base'].body, given);
  const translations = checkedVersions(
    contracts['PUT /brands/:brandId/knowledge-base/:articleId/versions/:language'].body,
    versions,
  );
  const dates = checked(z.object({ created_at: z.coerce.date(), updated_at: z.coerce.date() }), given);
  const cleaned = await readAhead(desk, brandId, article.content, 'content');
  return async (tx) => {
    const articleId = await createArticle(tx, brandId, article, cleaned);
    for (const [language, texts] of translations)
      await saveArticleVersion(tx, { brandId, articleId, language }, texts);
    await backdateArticle(tx, articleId, dates);
    return articleId;
  };
}

/** With a `user_id`, it is that member's own. */
export function pastSavedReply({ versions, ...given }: Given, user_id: number | null = null): Change {
  const fields = checked(contracts['POST /brands/:brandId/saved-replies'].body, given);
  const translations = checkedVersions(
    contracts['PUT /brands/:brandId/saved-replies/:savedReplyId/versions/:language'].body,
    versions,
  );
  return async (tx, { brand }) => {
    const owner = { brand_id: brand.id, user_id };
    const { id } = await putSavedReply(tx, owner, fields);
    for (const [language, texts] of translations)
      await saveReplyVersion(tx, owner, { savedReplyId: id, language }, texts);
    return id;
  };
}
