import { Link, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { BackupsTab } from '#web/features/app/operator/BackupsTab.tsx';
import { BrandsTab } from '#web/features/app/operator/BrandsTab.tsx';
import { LedgerTab } from '#web/features/app/operator/LedgerTab.tsx';
import { LogTab } from '#web/features/app/operator/LogTab.tsx';
import { ObjectsTab } from '#web/features/app/operator/ObjectsTab.tsx';
import { PlansTab } from '#web/features/app/operator/PlansTab.tsx';
import { RestoreBanner } from '#web/features/app/operator/RestoreBanner.tsx';
import { SiteTab } from '#web/features/app/operator/SiteTab.tsx';
import { useSite } from '#web/features/platform/site/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/States.tsx';

const TABS = [
  { label: 'Objects', Content: ObjectsTab },
  { label: 'Brands', Content: BrandsTab },
  { label: 'Plans', Content: PlansTab, isMoney: true },
  { label: 'Ledger', Content: LedgerTab, isMoney: true },
  { label: 'Site', Content: SiteTab },
  { label: 'Backups', Content: BackupsTab },
  { label: 'Log', Content: LogTab },
];

function Console(): ReactNode {
  const billing = useSite()?.billing;
  const { tab = 'objects' } = useSearch({ strict: false });
  const tabs = TABS.filter(({ isMoney }) => billing || !isMoney);
  const { Content = ObjectsTab } = tabs.find(({ label }) => label.toLowerCase() === tab) ?? {};
  return (
    <>
      <RestoreBanner />
      <nav aria-label="Console" className="flex flex-wrap gap-1 border-b pb-3">
        {tabs.map((each) => (
          <Link
            key={each.label}
            to="/operator"
            search={{ tab: each.label.toLowerCase() }}
            className={clsx(
              'rounded-md px-2.5 leading-8 font-medium',
              each.Content === Content ? 'bg-accent-soft text-accent' : 'text-muted hover:text-ink',
            )}
          >
            {each.label}
          </Link>
        ))}
      </nav>
      <Content />
    </>
  );
}

export default function OperatorPage(): ReactNode {
  return (
    <Page
      title="Operator console"
      description="The whole desk: its objects, its brands and its public pages."
    >
      <Loaded query={useApi('GET /operator/health', {})} failure="Failed to load the desk's state">
        {() => <Console />}
      </Loaded>
    </Page>
  );
}
