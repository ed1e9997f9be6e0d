import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { rich, t } from '#web/lib/messages.ts';
import { Time, useNow } from '#web/ui/Time.tsx';

/** When to expect an answer, in the reader's zone. A time that has passed is no longer promised. */
export function AnswerDue({ at }: { at: string }): ReactNode {
  const isLate = Date.parse(at) < useNow();
  return (
    <p className="flex justify-center gap-2 text-muted">
      <Clock className="mt-0.5" />
      <span>{isLate ? t('portal.answerLate') : rich('portal.answerBy', { time: <Time value={at} /> })}</span>
    </p>
  );
}
