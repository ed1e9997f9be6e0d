import { keepPreviousData } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import { SOURCE_LIMITS } from '#contracts/integrations/sales-sources/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Time } from '#web/ui/Time.tsx';

/** It shows nothing while every notice could be read. */
export function UnreadNotices(): ReactNode {
  const brandId = useBrand().id;
  const [page, setPage] = useState(1);
  const { data } = useApi(
    'GET /brands/:brandId/unread-notices',
    { params: { brandId }, query: { page } },
    { placeholderData: keepPreviousData },
  );
  if (!data?.total) return null;
  const remove = (noticeId: number): Promise<void> =>
    act({
      question: {
        title: 'Delete Notice',
        message: 'Delete this notice for good?',
        action: 'Delete',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/unread-notices/:noticeId', { params: { brandId, noticeId } }),
      refreshes: 'sales',
      failure: 'Failed to delete the notice.',
    });
  return (
    <Card
      title="Notices that could not be read"
      description="They are genuine, but did not become purchases. They are kept, so that a later release can try them again."
    >
      <ul className="divide-y">
        {data.notices.map(({ id, kind, problem, raw, received_at }) => (
          <li key={id} className="flex gap-2 py-2">
            <details className="min-w-0 flex-1">
              <summary className="cursor-pointer leading-8 wrap-anywhere">
                {problem}{' '}
                <span className="text-xs text-muted">
                  {SOURCE_LABELS[kind]} · <Time value={received_at} />
                </span>
              </summary>
              <pre className="rounded-md bg-hover p-2 text-xs wrap-anywhere whitespace-pre-wrap">{raw}</pre>
            </details>
            <IconButton icon={Trash2} label="Delete this notice" onClick={() => remove(id)} />
          </li>
        ))}
      </ul>
      {(page > 1 || data.total > SOURCE_LIMITS.perPage) && (
        <Pagination page={page} pages={Math.ceil(data.total / SOURCE_LIMITS.perPage)} onChange={setPage} />
      )}
    </Card>
  );
}
