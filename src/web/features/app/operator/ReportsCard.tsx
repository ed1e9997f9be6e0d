import { useState, type ReactNode } from 'react';
import type { ReportKind } from '#contracts/support/portal/store-reports.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { SuspensionButton } from './Suspension.tsx';

const KINDS: Record<ReportKind, string> = {
  impersonation: 'Pretends to be another store',
  spam: 'Sends unwanted messages',
  fraud: 'Cheats people',
  other: 'Something else',
};

export function ReportsCard(): ReactNode {
  const [page, setPage] = useState(1);
  const close = (reportId: number): Promise<void> =>
    act({
      call: () => api('POST /operator/reports/:reportId/close', { params: { reportId } }),
      refreshes: 'operator',
    });
  return (
    <Card
      title="Reports"
      description="Anyone can send one from a portal, under any name. The store is not told."
    >
      <Loaded
        query={useApi('GET /operator/reports', { query: { page } }, { staleTime: 0 })}
        failure="Failed to load the reports"
      >
        {({ reports, pages }) => (
          <>
            {reports.length === 0 && <p className="text-muted">No open reports.</p>}
            {reports.map(({ id, brand_id, brand_name, is_suspended, kind, message, contact, created_at }) => (
              <article key={id} className="flex flex-col gap-2 border-t pt-4">
                <div className="wrap-anywhere">
                  <h3 className="font-medium">
                    <bdi>{brand_name}</bdi> (#{brand_id})
                  </h3>
                  <p className="text-xs text-muted">
                    {KINDS[kind]} · <bdi>{contact || 'No name given'}</bdi> ·{' '}
                    <Time value={created_at} as="recent" />
                  </p>
                </div>
                <PlainText text={message} />
                <div className="flex flex-wrap gap-2">
                  <SuspensionButton brandId={brand_id} name={brand_name} isSuspended={is_suspended} />
                  <Button size="sm" onClick={() => close(id)}>
                    Close report
                  </Button>
                </div>
              </article>
            ))}
            {(pages > 1 || page > 1) && <Pagination page={page} pages={pages} onChange={setPage} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
