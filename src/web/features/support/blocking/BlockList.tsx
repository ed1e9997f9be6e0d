import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { unblock } from './api.ts';
import { BlockForm } from './BlockForm.tsx';

const PER_PAGE = 10;

export function BlockList({ brandId }: { brandId: number }): ReactNode {
  const [page, setPage] = useState(1);
  const [isAdding, setAdding] = useState(false);
  const query = useApi('GET /brands/:brandId/blocks', {
    params: { brandId },
    query: { page, limit: PER_PAGE },
  });
  const pages = Math.max(1, Math.ceil((query.data?.total ?? 0) / PER_PAGE));
  if (query.data && page > pages) setPage(pages);
  if (isAdding) return <BlockForm brandId={brandId} onDone={() => setAdding(false)} />;
  return (
    <div className="flex flex-col gap-3">
      <Loaded query={query} failure="Failed to load the blocked avatars" skeleton={<Skeleton rows={1} />}>
        {({ blocks }) => (
          <ul className="divide-y">
            {blocks.length === 0 && <li className="text-muted">Nobody is blocked.</li>}
            {blocks.map(
              ({ customer_uuid, customer_avatar_name: name, reason, blocked_by_name, blocked_at }) => (
                <li key={customer_uuid} className="flex items-center gap-3 py-2 first:pt-0">
                  <div className="min-w-0 flex-1 wrap-anywhere">
                    <bdi className="font-medium">{name}</bdi>
                    {reason && <p dir="auto">{reason}</p>}
                    <p className="text-xs text-muted">
                      By {blocked_by_name}, <Time value={blocked_at} />
                    </p>
                  </div>
                  <Button
                    size="sm"
                    aria-label={`Unblock ${name}`}
                    onClick={() => unblock(brandId, customer_uuid)}
                  >
                    Unblock
                  </Button>
                </li>
              ),
            )}
          </ul>
        )}
      </Loaded>
      {pages > 1 && <Pagination page={page} pages={pages} onChange={setPage} />}
      <Button icon={Ban} className="self-start" onClick={() => setAdding(true)}>
        Block an avatar
      </Button>
    </div>
  );
}

export function BlockedAvatarsCard(): ReactNode {
  return (
    <Card title="Blocked Avatars">
      <BlockList brandId={useBrand().id} />
    </Card>
  );
}
