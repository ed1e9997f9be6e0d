import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Rule } from '#contracts/integrations/rules/routes.ts';
import { TIMED_TRIGGERS } from '#contracts/integrations/rules/vocabulary.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

type Draft = Pick<Rule, 'trigger' | 'after_hours' | 'conditions'>;

const isComplete = ({ after_hours, conditions }: Draft): boolean =>
  (after_hours ?? 1) >= 1 &&
  conditions.every(({ value }) => [value].flat().every((one) => String(one).trim() !== ''));

function summary({ trigger }: Draft, matched: number, tried: number): string {
  if (!TIMED_TRIGGERS.includes(trigger))
    return tried === 0
      ? 'This has not happened to any ticket yet.'
      : `It would have matched ${matched} of the last ${plural(tried, 'ticket')} that this happened to.`;
  const state = trigger === 'ticket.overdue' ? 'overdue' : 'quiet for that long';
  return tried === 0
    ? `No ticket is ${state} now.`
    : `It matches ${matched} of the latest ${plural(tried, 'ticket')} now ${state}.`;
}

export function Preview(draft: Draft): ReactNode {
  const brandId = useBrand().id;
  const body = JSON.parse(useDebounced(JSON.stringify(draft), 300)) as Draft;
  const query = useQuery({
    queryKey: ['rule preview', brandId, body],
    queryFn: () => api('POST /brands/:brandId/rules/preview', { params: { brandId }, body }),
    enabled: isComplete(body),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return (
    <section aria-label="Recent tickets" className="flex flex-col gap-2 rounded-md border bg-canvas p-3">
      <h3 className="font-semibold">Recent tickets</h3>
      {isComplete(draft) ? (
        <Loaded query={query} failure="Failed to try the rule." skeleton={<Skeleton rows={1} />}>
          {({ tickets, tried }) => (
            <>
              <p role="status" className="text-muted">
                {summary(body, tickets.length, tried)}
              </p>
              <ul className="max-h-36 overflow-y-auto empty:hidden">
                {tickets.map(({ id, subject, customer_avatar_name }) => (
                  <li key={id}>
                    <a
                      href={`/dashboard/brands/${brandId}/tickets/${id}`}
                      target="_blank"
                      rel="noreferrer"
                      title={subject}
                      className="flex h-7 items-center gap-2 rounded-md px-1 -outline-offset-2 hover:bg-hover"
                    >
                      <span className="w-10 shrink-0 text-xs text-muted tabular-nums">#{id}</span>
                      <span className="flex-1 truncate">
                        <bdi>{subject}</bdi>
                      </span>
                      <bdi className="text-xs text-muted max-sm:hidden">{customer_avatar_name}</bdi>
                    </a>
                  </li>
                ))}
              </ul>
            </>
          )}
        </Loaded>
      ) : (
        <p className="text-muted">Finish the sentence to see which tickets it would have matched.</p>
      )}
    </section>
  );
}
