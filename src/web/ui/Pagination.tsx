import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Button } from './Button.tsx';

interface Props {
  /** From 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
  /** In place of "Page x of y". */
  summary?: ReactNode;
  /** How many page numbers to offer between Previous and Next. */
  numbers?: number;
}

export function Pagination({ page, pages, onChange, summary, numbers = 0 }: Props): ReactNode {
  const shown = Math.min(numbers, pages);
  const first = Math.max(1, Math.min(page - Math.floor(shown / 2), pages - shown + 1));
  return (
    <nav aria-label={t('ui.pages')} className="flex flex-wrap items-center gap-1">
      <p className="me-auto text-xs text-muted tabular-nums">
        {summary ?? t('ui.pageOf', { page, pages: Math.max(1, pages) })}
      </p>
      <Button
        size="sm"
        variant="ghost"
        icon={ChevronLeft}
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      >
        {t('ui.previous')}
      </Button>
      {Array.from({ length: shown }, (_, index) => first + index).map((number) => (
        <Button
          key={number}
          size="icon"
          variant={number === page ? 'secondary' : 'ghost'}
          aria-current={number === page ? 'page' : undefined}
          onClick={() => onChange(number)}
        >
          {number}
        </Button>
      ))}
      <Button size="sm" variant="ghost" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        {t('ui.next')}
        <ChevronRight />
      </Button>
    </nav>
  );
}
