import {
  BookOpen,
  Box,
  ChartLine,
  DatabaseBackup,
  Globe,
  Megaphone,
  Receipt,
  Scale,
  ScrollText,
  Shield,
  Store,
  Tags,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AnnouncementsTab } from '#web/features/app/operator/AnnouncementsTab.tsx';
import { BackupsTab } from '#web/features/app/operator/BackupsTab.tsx';
import { BrandsTab } from '#web/features/app/operator/BrandsTab.tsx';
import { ConsoleFrame, type TabGroup } from '#web/features/app/operator/ConsoleFrame.tsx';
import { LedgerTab } from '#web/features/app/operator/LedgerTab.tsx';
import { LegalTab } from '#web/features/app/operator/LegalTab.tsx';
import { LogTab } from '#web/features/app/operator/LogTab.tsx';
import { ObjectsTab } from '#web/features/app/operator/ObjectsTab.tsx';
import { OverviewTab } from '#web/features/app/operator/OverviewTab.tsx';
import { PaymentsTab } from '#web/features/app/operator/PaymentsTab.tsx';
import { PlansTab } from '#web/features/app/operator/PlansTab.tsx';
import { RestoreBanner } from '#web/features/app/operator/RestoreBanner.tsx';
import { SafetyTab } from '#web/features/app/operator/SafetyTab.tsx';
import { SiteTab } from '#web/features/app/operator/SiteTab.tsx';
import { useSite } from '#web/features/platform/site/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/States.tsx';

const MONEY: TabGroup = {
  name: 'Money',
  tabs: [
    { label: 'Overview', icon: ChartLine, Content: OverviewTab },
    { label: 'Payments', icon: Receipt, Content: PaymentsTab },
    { label: 'Plans', icon: Tags, Content: PlansTab },
    { label: 'Ledger', icon: BookOpen, Content: LedgerTab },
  ],
};

const ALWAYS: TabGroup[] = [
  {
    name: 'Merchants',
    tabs: [
      { label: 'Brands', icon: Store, Content: BrandsTab },
      { label: 'Safety', icon: Shield, Content: SafetyTab },
      { label: 'Announcements', icon: Megaphone, Content: AnnouncementsTab },
    ],
  },
  {
    name: 'Desk',
    tabs: [
      { label: 'Objects', icon: Box, Content: ObjectsTab },
      { label: 'Site', icon: Globe, Content: SiteTab },
      { label: 'Legal', icon: Scale, Content: LegalTab },
      { label: 'Backups', icon: DatabaseBackup, Content: BackupsTab },
      { label: 'Log', icon: ScrollText, Content: LogTab },
    ],
  },
];

function Console(): ReactNode {
  const site = useSite();

  return (
    <>
      <RestoreBanner />
      {site && <ConsoleFrame groups={site.billing ? [MONEY, ...ALWAYS] : ALWAYS} />}
    </>
  );
}

export default function OperatorPage(): ReactNode {
  return (
    <Page title="Operator console" width="wide">
      <Loaded query={useApi('GET /operator/health', {})} failure="Failed to load the desk's state">
        {() => <Console />}
      </Loaded>
    </Page>
  );
}
