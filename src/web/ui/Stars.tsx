import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';

export const STARS = [1, 2, 3, 4, 5] as const;

export function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <span role="img" aria-label={t('ui.stars', { rating })} className="inline-flex gap-0.5">
      {STARS.map((star) => (
        <Star
          key={star}
          className={clsx(star <= Math.round(rating) ? 'fill-star text-star' : 'text-line-strong')}
        />
      ))}
    </span>
  );
}
