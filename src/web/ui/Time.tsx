import type { ReactNode } from 'react';
import { MINUTE } from '#contracts/platform/time.ts';
import { formatAge, formatRecent, formatTime } from '#web/lib/format.ts';
import { t } from '#web/lib/messages.ts';
import { dateFormat } from '#web/lib/session.ts';
import { createStore, useStore } from '#web/lib/store.ts';

const now = createStore(Date.now());
setInterval(() => now.set(Date.now()), MINUTE / 2);

export const useNow = (): number => useStore(now);

/** In the reader's zone and format, with Second Life Time on hover. */
export function Time({
  value,
  as = 'dateTime',
  className,
}: {
  value: string;
  as?: 'date' | 'dateTime' | 'recent' | 'age';
  className?: string;
}): ReactNode {
  useStore(dateFormat);
  const tick = useNow();
  const secondLife = t('ui.slt', { time: formatTime(value, 'secondLife') });
  return (
    <time
      dateTime={value}
      title={as === 'dateTime' ? secondLife : `${formatTime(value)} (${secondLife})`}
      className={className}
    >
      {as === 'recent'
        ? formatRecent(value, tick)
        : as === 'age'
          ? formatAge(value, tick)
          : formatTime(value, as)}
    </time>
  );
}
