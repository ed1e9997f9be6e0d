import { and, asc, eq } from 'drizzle-orm';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { OrderedList } from '../ordering/ordering.ts';
import { imageKeys } from '../rich-text/images.ts';
import { faqs, type FaqRow } from './schema.ts';

export const faqList = (brandId: number): OrderedList => ({ table: faqs, rows: eq(faqs.brand_id, brandId) });

export function faqsOf({ db }: Desk, brandId: number): Promise<FaqRow[]> {
  return db.select().from(faqs).where(eq(faqs.brand_id, brandId)).orderBy(asc(faqs.position));
}

export async function requireFaq({ db }: Desk, brandId: number, faqId: number): Promise<FaqRow> {
  const [faq] = await db
    .select()
    .from(faqs)
    .where(and(eq(faqs.brand_id, brandId), eq(faqs.id, faqId)));
  if (!faq) throw notFound('FAQ not found');
  return faq;
}

export function faqRecord(faq: FaqRow): Faq {
  return { ...faq, images: imageKeys(faq.answer).map(publicFileUrl) };
}
