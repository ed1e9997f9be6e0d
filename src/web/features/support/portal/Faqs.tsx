import { useState, type ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { t } from '#web/lib/messages.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { ErrorState } from '#web/ui/States.tsx';
import { AnswerList, asAnswer } from './AnswerList.tsx';
import { useFaqs } from './api.ts';

/** Few enough to leave the ticket form in sight. */
const TEASER = 3;

export function Faqs({ brandId }: { brandId: number }): ReactNode {
  const { data, error, refetch } = useFaqs(brandId);
  const [showAll, setShowAll] = useState(false);
  if (!data)
    return (
      error && (
        <ErrorState
          message={errorMessage(error, [t('portal.faqsFailed'), t('portal.faqsOffline')])}
          onRetry={refetch}
        />
      )
    );
  if (data.faqs.length === 0) return null;

  const shown = showAll ? data.faqs : data.faqs.slice(0, TEASER);
  return (
    <Card title={t('portal.faqs')}>
      <div className="-my-3">
        <AnswerList answers={shown.map(asAnswer)} />
      </div>
      {shown.length < data.faqs.length && (
        <Button size="sm" className="self-start" onClick={() => setShowAll(true)}>
          {t('portal.allFaqs', { count: data.faqs.length })}
        </Button>
      )}
    </Card>
  );
}
