import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';

/** The notices that a brand has put on its products, for customers to read before they write. */
export function KnownIssues({ brandId }: { brandId: number }): ReactNode {
  const issues = useApi('GET /brands/:brandId/known-issues', { params: { brandId }, token: null }).data
    ?.known_issues;
  if (!issues?.length) return null;
  return (
    <Card title={t('portal.knownIssues')}>
      <dl className="flex flex-col gap-3">
        {issues.map(({ product, notice }) => (
          <div key={product.id} className="border-s-2 border-warning ps-3">
            <dt className="font-medium wrap-anywhere">
              <bdi>{product.name}</bdi>
            </dt>
            <dd className="text-muted">
              <PlainText text={notice} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
