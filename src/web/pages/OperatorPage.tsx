import type { ReactNode } from 'react';
import { BackupsTab } from '#web/features/app/operator/BackupsTab.tsx';
import { BrandsTab } from '#web/features/app/operator/BrandsTab.tsx';
import { LedgerTab } from '#web/features/app/operator/LedgerTab.tsx';
import { LegalTab } from '#web/features/app/operator/LegalTab.tsx';
import { LogTab } from '#web/features/app/operator/LogTab.tsx';
import { ObjectsTab } from '#web/features/app/operator/ObjectsTab.tsx';
import { PlansTab } from '#web/features/app/operator/PlansTab.tsx';
import { RestoreBanner } from '#web/features/app/operator/RestoreBanner.tsx';
import { SafetyTab } from '#web/features/app/operator/SafetyTab.tsx';
import { SiteTab } from '#web/features/app/operator/SiteTab.tsx';
import { useSite } from '#web/features/platform/site/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';

const TABS = [
  { label: 'Objects', Content: ObjectsTab },
  { label: 'Brands', Content: BrandsTab },
  { label: 'Safety', Content: SafetyTab },
  { label: 'Plans', Content: PlansTab, isMoney: true },
  { label: 'Ledger', Content: LedgerTab, isMoney: true },
  { label: 'Site', Content: SiteTab },
  { label: 'Legal', Content: LegalTab },
  { label: 'Backups', Content: BackupsTab },
  { label: 'Log', Content: LogTab },
];

function Console(): ReactNode {
  const billing = useSite()?.billing;

  const tabs = TABS.filter(({ isMoney }) => billing || !isMoney);

  return (
    <>
      <RestoreBanner />
      <Tabs label="Console" tabs={tabs} />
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
