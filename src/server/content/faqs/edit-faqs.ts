import { eq } from 'drizzle-orm';
import { FAQ_REQUIRED, type FaqInput } from '#contracts/content/faqs/routes.ts';
import type { Language } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Versions } from '#contracts/platform/versions.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { conflict } from '#server/platform/refusal.ts';
import { withVersion } from '#server/platform/versions.ts';
import { indexFaq } from '../answer-index/index-answer.ts';
import { lastPosition } from '../ordering/ordering.ts';
import { acceptText, acceptVersion } from '../rich-text/accept-text.ts';
import { releaseImages } from '../rich-text/images.ts';
import type { CleanText } from '../rich-text/read-text.ts';
import { requireTopic } from '../topics/queries.ts';
import { faqList, requireFaq } from './queries.ts';
import { faqs, type FaqRow } from './schema.ts';

type Wording = Pick<FaqRow, 'question' | 'answer' | 'answer_text'> & { topic_id?: number | null };

const answerOf = (brandId: number) =>
  ({ brandId, kind: 'faq', field: 'answer', required: FAQ_REQUIRED }) as const;

async function acceptFaq(
  tx: Tx,
  brandId: number,
  { question, answer, topic_id }: FaqInput,
  cleaned?: CleanText,
): Promise<Wording> {
  if (topic_id) await requireTopic(tx, brandId, topic_id, { orRemoved: true });
  const { html, text } = await acceptText(tx, cleaned ?? answer, answerOf(brandId));
  return { question, answer: html, answer_text: text, topic_id };
}

const releaseImagesOf = (tx: Tx, former: FaqRow): Promise<void> =>
  releaseImages(tx, { table: faqs, column: faqs.answer }, former, former.answer);

/** Adds an FAQ at the end of the list, and returns its id. */
export async function createFaq(
  tx: Tx,
  brandId: number,
  input: FaqInput,
  cleaned?: CleanText,
): Promise<number> {
  const list = faqList(brandId);
  if ((await tx.db.$count(faqs, list.rows)) >= LIMITS.faqs) {
    throw conflict(`A brand can have up to ${LIMITS.faqs} FAQs. Delete one to add another.`, 'faq_limit');
  }
  const values = {
    brand_id: brandId,
    ...(await acceptFaq(tx, brandId, input, cleaned)),
    position: lastPosition(list),
  };
  const faq = theRow(await tx.db.insert(faqs).values(values).returning());
  await indexFaq(tx, faq);
  return faq.id;
}

export async function updateFaq(
  tx: Tx,
  brandId: number,
  faqId: number,
  input: Partial<FaqInput> & Edit,
  cleaned?: CleanText,
): Promise<FaqRow> {
  const former = await requireFaq(tx, brandId, faqId);
  requireNoClash({ question: former.question, answer: former.answer, topic_id: former.topic_id }, input);
  const unchanged = { html: former.answer, text: former.answer_text };
  const wording = await acceptFaq(
    tx,
    brandId,
    { ...former, ...input },
    input.answer === undefined ? unchanged : cleaned,
  );
  const faq = theRow(await tx.db.update(faqs).set(wording).where(eq(faqs.id, faqId)).returning());
  await indexFaq(tx, faq);
  await releaseImagesOf(tx, former);
  return faq;
}

export async function saveFaqVersion(
  tx: Tx,
  { brandId, faqId, language }: { brandId: number; faqId: number; language: Language },
  { question, answer, previous }: FaqInput & Edit,
  cleaned?: CleanText,
): Promise<Versions> {
  const former = await requireFaq(tx, brandId, faqId);
  const { html, text } = await acceptVersion(
    tx,
    { field: 'question', text: question },
    cleaned ?? answer,
    answerOf(brandId),
  );
  const versions = withVersion(
    former.versions,
    language,
    { question, answer: html, answer_text: text },
    { previous },
  );
  await tx.db.update(faqs).set({ versions }).where(eq(faqs.id, faqId));
  await indexFaq(tx, { ...former, versions });
  await releaseImagesOf(tx, former);
  return versions;
}

export async function deleteFaq(tx: Tx, brandId: number, faqId: number): Promise<void> {
  const former = await requireFaq(tx, brandId, faqId);
  await tx.db.delete(faqs).where(eq(faqs.id, faqId));
  await releaseImagesOf(tx, former);
}
