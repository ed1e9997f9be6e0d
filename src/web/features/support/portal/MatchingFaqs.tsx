import { useMemo, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { useFaqs } from './api.ts';
import { FaqItems } from './FaqItem.tsx';
import { matchFaqs } from './match-faqs.ts';

const PAUSE_MS = 250;

/** The page has the FAQs already, so typing asks the server nothing. */
export function MatchingFaqs({ brandId, subject }: { brandId: number; subject: string }): ReactNode {
  const faqs = useFaqs(brandId).data?.faqs;
  const typed = useDebounced(subject, PAUSE_MS);
  const matches = useMemo(() => matchFaqs(typed && faqs ? faqs : [], typed), [faqs, typed]);
  if (matches.length === 0) return null;
  return (
    <section aria-label={t('portal.matching')} className="rounded-md border bg-surface px-3 pt-3">
      <p role="status" className="text-xs text-muted">
        {t('portal.maybeAnswered')}
      </p>
      <FaqItems faqs={matches} />
    </section>
  );
}
