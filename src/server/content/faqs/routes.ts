import { inLanguage } from '#contracts/platform/versions.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { changeBrand, saveBrand } from '#server/brands/brand/change-brand.ts';
import { brandAbilities } from '#server/brands/brand/policy.ts';
import { findMembership } from '#server/brands/brand/queries.ts';
import { findSession } from '#server/identity/auth/sessions.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { bearerToken, type Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { savedVersions } from '#server/platform/versions.ts';
import { reorder } from '../ordering/ordering.ts';
import { uploadImage } from '../rich-text/images.ts';
import { readAhead } from '../rich-text/read-ahead.ts';
import { createFaq, deleteFaq, saveFaqVersion, updateFaq } from './edit-faqs.ts';
import { faqList, faqRecord, faqsOf, requireFaq } from './queries.ts';

async function editsContent(desk: Desk, brandId: number, token?: string): Promise<boolean> {
  const session = await findSession(desk, token);
  const membership = session && (await findMembership(desk, brandId, session.user.id));
  return membership !== undefined && brandAbilities(membership.role).editContent;
}

export function faqRoutes(route: Router): void {
  route('GET /brands/:brandId/faqs', async ({ desk, request, query, params: { brandId } }) => {
    const { faqs_enabled } = await requireBrand(desk, brandId);
    const isEditor = await editsContent(desk, brandId, bearerToken(request));
    const rows = faqs_enabled || isEditor ? await faqsOf(desk, brandId) : [];
    const language = query.language ?? (isEditor ? undefined : browserLanguage(request));
    const faqs = rows.map((row) =>
      faqRecord({ ...inLanguage(row, language), versions: isEditor ? row.versions : {} }),
    );
    return { faqs, faqs_enabled };
  });

  route('POST /brands/:brandId/faqs', async ({ desk, caller, params: { brandId }, body, idempotency }) => {
    const cleaned = await readAhead(desk, brandId, body.answer, 'answer');
    const id = await changeBrand(desk, caller, 'faqs', (tx) =>
      once(tx, idempotency, () => createFaq(tx, brandId, body, cleaned)),
    );
    const faq = faqRecord(await requireFaq(desk, brandId, id));
    return { success: true, message: 'FAQ created successfully', faq };
  });

  route('PUT /brands/:brandId/faqs/:faqId', async ({ desk, caller, params: { brandId, faqId }, body }) => {
    const cleaned = await readAhead(desk, brandId, body.answer, 'answer');
    const faq = await changeBrand(desk, caller, 'faqs', (tx) => updateFaq(tx, brandId, faqId, body, cleaned));
    return { success: true, message: 'FAQ updated successfully', faq: faqRecord(faq) };
  });

  route('PUT /brands/:brandId/faqs/:faqId/versions/:language', async ({ desk, caller, params, body }) => {
    const cleaned = await readAhead(desk, params.brandId, body.answer, 'answer');
    return savedVersions(
      await changeBrand(desk, caller, 'faqs', (tx) => saveFaqVersion(tx, params, body, cleaned)),
    );
  });

  route('DELETE /brands/:brandId/faqs/:faqId', async ({ desk, caller, params: { brandId, faqId } }) => {
    await changeBrand(desk, caller, 'faqs', (tx) => deleteFaq(tx, brandId, faqId));
    return { success: true, message: 'FAQ deleted successfully' };
  });

  route('PATCH /brands/:brandId/faqs/reorder', async ({ desk, caller, body }) => {
    await changeBrand(desk, caller, 'faqs', (tx) =>
      reorder(tx, faqList(caller.brand.id), body.order, 'order'),
    );
    return { success: true, message: 'FAQ order saved' };
  });

  route('PATCH /brands/:brandId/faqs/toggle', async ({ desk, caller, body }) => {
    const { faqs_enabled } = await saveBrand(desk, caller, { faqs_enabled: body.enabled });
    return { success: true, message: `FAQs ${faqs_enabled ? 'enabled' : 'disabled'}`, faqs_enabled };
  });

  route('POST /brands/:brandId/faqs/upload-image', async ({ desk, params: { brandId }, uploads }) => ({
    success: true,
    message: 'Image uploaded',
    image_url: await uploadImage(desk, { brandId, kind: 'faq' }, uploads),
  }));
}
