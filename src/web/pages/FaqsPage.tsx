import { CircleHelp, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { FaqForm } from '#web/features/content/faqs/FaqForm.tsx';
import { FaqList } from '#web/features/content/faqs/FaqList.tsx';
import { SynonymsButton } from '#web/features/content/help-centre/SynonymsButton.tsx';
import { VisibilitySwitch } from '#web/features/content/ordering/VisibilitySwitch.tsx';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) => prefetchApi('GET /brands/:brandId/faqs', { params });

export default function FaqsPage(): ReactNode {
  const brand = useBrand();
  const params = { brandId: brand.id };
  const query = useApi('GET /brands/:brandId/faqs', { params });
  const [unsent] = useDraft(useDraftKey('faq-new'));
  const [adding, setAdding] = useState(unsent !== '');
  const count = query.data?.faqs.length ?? 0;

  return (
    <BrandPage
      help="help-centre"
      title="Customer FAQs"
      description="Answers that customers can read before they open a ticket."
      actions={
        <>
          <SynonymsButton />
          <Button
            variant="primary"
            icon={Plus}
            disabled={adding || count >= LIMITS.faqs}
            onClick={() => setAdding(true)}
          >
            Add New FAQ{' '}
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3 border-y py-4">
        <VisibilitySwitch
          label="Show FAQs on Landing Page"
          description="Switched off, they are kept but customers do not see them."
          enabled={brand.faqs_enabled}
          save={(enabled) => api('PATCH /brands/:brandId/faqs/toggle', { params, body: { enabled } })}
          failure="Failed to toggle FAQ visibility"
        />
      </div>
      {adding && (
        <div className={CARD}>
          <FaqForm onClose={() => setAdding(false)} />
        </div>
      )}
      <Loaded query={query} failure={['Failed to load FAQs', 'Network error loading FAQs']}>
        {({ faqs }) => (
          <FaqList
            faqs={faqs}
            empty={
              !adding && (
                <EmptyState icon={CircleHelp} title="No FAQs yet">
                  Start with the question that you answer most often, such as how to get a redelivery.
                </EmptyState>
              )
            }
          />
        )}
      </Loaded>
      <div className="flex flex-wrap justify-between gap-x-6 gap-y-1 text-xs leading-5 text-muted">
        <p className="flex-1 basis-72">
          Keep questions under {LIMITS.faqQuestion} characters, with up to {LIMITS.faqs} FAQs per brand.
          Answers are rich text, with images and links. Drag to reorder, or press Space on a handle and use
          the arrow keys.
        </p>
        <p className="tabular-nums">
          {count} of {LIMITS.faqs} FAQs
        </p>
      </div>
    </BrandPage>
  );
}
