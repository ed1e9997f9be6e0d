import { useMemo, type ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { FaqItem } from './FaqItem.tsx';
import { matchFaqs } from './match-faqs.ts';

const PAUSE_MS = 250;

/** The page has the FAQs already, so typing asks the server nothing. */
export function MatchingFaqs({ brandId, subject }: { brandId: number; subject: string }): ReactNode {
  const faqs = useApi('GET /brands/:brandId/faqs', { params: { brandId }, token: null }).data?.faqs;
  const typed = useDebounced(subject, PAUSE_MS);
  const matches = useMemo(() => matchFaqs(typed && faqs ? faqs : [], typed), [faqs, typed]);
  if (matches.length === 0) return null;
  return (
    <section aria-label="Matching answers" className="rounded-md border bg-surface px-3 pt-3">
      <p role="status" className="text-xs text-muted">
        This may be answered already
      </p>
      <div className="divide-y">
        {matches.map((faq) => (
          <FaqItem key={faq.id} {...faq} />
        ))}
      </div>
    </section>
  );
}
