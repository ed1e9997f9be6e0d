import type { ReactNode } from 'react';
import { InformationCard, MyBrandsCard } from '#web/features/app/account/AccountCards.tsx';
import { DangerZone } from '#web/features/app/account/DangerZone.tsx';
import { PreferencesCard } from '#web/features/app/account/PreferencesCard.tsx';
import { WalletCard } from '#web/features/billing/wallet/WalletCard.tsx';
import { MyInvitations } from '#web/features/brands/invitations/MyInvitations.tsx';
import { DevicesCard } from '#web/features/identity/account/DevicesCard.tsx';
import { ChangePasswordCard, ResetPasswordCard } from '#web/features/identity/account/PasswordCards.tsx';
import { HelpLink } from '#web/features/platform/help/HelpLink.tsx';
import { SecondFactorCard } from '#web/features/identity/account/SecondFactorCard.tsx';
import { useApi } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/States.tsx';

export default function AccountPage(): ReactNode {
  const query = useApi('GET /account', {});
  return (
    <Page title="My Account" actions={<HelpLink topic="team#look-after-your-account" />}>
      <Loaded
        query={query}
        failure={['Failed to load account information', 'Network error loading account information']}
      >
        {({ account }) => (
          <>
            <InformationCard account={account} />
            <MyInvitations />
            {account.accountBalance !== undefined && <WalletCard />}
            <MyBrandsCard brands={account.brands} />
            <PreferencesCard account={account} />
            <ChangePasswordCard />
            <ResetPasswordCard />
            <SecondFactorCard />
            <DevicesCard />
            <DangerZone account={account} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
