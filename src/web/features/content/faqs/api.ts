import type { Faq } from '#contracts/content/faqs/routes.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { toastError } from '#web/ui/toast.ts';

export function reorderFaqs(brandId: number, faqs: Faq[]): void {
  const params = { brandId };
  optimistically(
    apiQuery('GET /brands/:brandId/faqs', { params }),
    (data) => ({ ...data, faqs }),
    () => api('PATCH /brands/:brandId/faqs/reorder', { params, body: { order: faqs.map(({ id }) => id) } }),
  ).catch((error: unknown) => toastError(error, 'Failed to save FAQ order'));
}

export function deleteFaq(brandId: number, { id, question }: Faq): Promise<void> {
  return act({
    question: {
      title: 'Delete this FAQ?',
      message: `“${question}” and its answer will be gone for good.`,
      action: 'Delete',
      danger: true,
    },
    call: () => api('DELETE /brands/:brandId/faqs/:faqId', { params: { brandId, faqId: id } }),
    refreshes: 'faqs',
    failure: 'Failed to delete FAQ',
  });
}
