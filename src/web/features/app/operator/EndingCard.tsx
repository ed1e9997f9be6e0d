import type { ReactNode } from 'react';
import type { Overview } from '#contracts/app/operator/business-routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Time } from '#web/ui/Time.tsx';
import { MerchantLink } from './MerchantLink.tsx';

const RENEWALS = {
  funded: <Badge tone="success">Will renew</Badge>,
  short: <Badge tone="warning">Balance short</Badge>,
  off: <Badge>Auto-renewal off</Badge>,
};

export function EndingCard({ ending, ending_count }: Overview): ReactNode {
  return (
    <Card title="About to end" description="Plans and trials that end within 14 days, or are in their grace.">
      {ending.length === 0 && <p className="text-muted">None just now.</p>}
      <ul className="-my-2 divide-y empty:hidden">
        {ending.map((each) => (
          <li key={each.brand_id} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2.5">
            <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
              <p className="font-medium">
                <MerchantLink id={each.owner_id}>{each.brand_name}</MerchantLink>
              </p>
              <p className="mt-0.5 text-xs text-muted">
                {each.owner_name} ·{' '}
                {each.price_l !== null && `${each.plan_name}, ${lindens(each.price_l)} · `}
                {each.is_in_grace ? 'Ended' : 'Ends'} <Time value={each.ends_at} as="date" />
              </p>
            </div>
            {each.plan_name === null ? <Badge tone="info">Trial</Badge> : RENEWALS[each.renewal]}
          </li>
        ))}
      </ul>
      {ending_count > ending.length && (
        <p className="text-xs text-muted">And {ending_count - ending.length} more.</p>
      )}
    </Card>
  );
}
