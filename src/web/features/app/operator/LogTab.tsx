import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { usePage } from './use-page.ts';

export function LogTab(): ReactNode {
  const paging = usePage();
  return (
    <Loaded
      query={useApi('GET /operator/log', { query: { page: paging.page } }, { staleTime: 0 })}
      failure="Failed to load the log"
    >
      {({ acts, pages }) =>
        acts.length === 0 ? (
          <EmptyState icon={ScrollText} title="Nothing yet">
            Everything that you do in this console is recorded here.
          </EmptyState>
        ) : (
          <>
            <ol className={`${CARD} divide-y`}>
              {acts.map(({ id, deed, operator_name, created_at }) => (
                <li key={id} className="px-4 py-3 wrap-anywhere">
                  {deed}
                  <p className="text-xs text-muted">
                    {operator_name} · <Time value={created_at} />
                  </p>
                </li>
              ))}
            </ol>
            {pages > 1 && <Pagination {...paging} pages={pages} />}
          </>
        )
      }
    </Loaded>
  );
}
