import type { ReactNode } from 'react';
import { HELP_LIMITS } from '#contracts/content/help-centre/rules.ts';
import { t } from '#web/lib/messages.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { AnswerList } from './AnswerList.tsx';
import { useAnswers } from './answers.ts';

const PAUSE_MS = 250;
const MAX_MATCHES = 3;

export function MatchingFaqs({ brandId, subject }: { brandId: number; subject: string }): ReactNode {
  const typed = useDebounced(subject.trim().slice(0, HELP_LIMITS.search), PAUSE_MS);
  const matches = useAnswers(brandId, typed, true).data?.answers.slice(0, MAX_MATCHES) ?? [];
  if (!typed || matches.length === 0) return null;
  return (
    <section aria-label={t('portal.matching')} className="rounded-md border bg-surface px-3 pt-3">
      <p role="status" className="text-xs text-muted">
        {t('portal.maybeAnswered')}
      </p>
      <AnswerList answers={matches} />
    </section>
  );
}
