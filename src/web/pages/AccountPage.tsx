import type { ReactNode } from 'react';
import { InformationCard, MyBrandsCard } from '#web/features/account/AccountCards.tsx';
import { DangerZone } from '#web/features/account/DangerZone.tsx';
import { DevicesCard } from '#web/features/account/DevicesCard.tsx';
import { ChangePasswordCard, ResetPasswordCard } from '#web/features/account/PasswordCards.tsx';
import { PreferencesCard } from '#web/features/account/PreferencesCard.tsx';
import { MyInvitations } from '#web/features/invitations/MyInvitations.tsx';
import { WalletCard } from '#web/features/wallet/WalletCard.tsx';
import { useApi } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/States.tsx';

export default function AccountPage(): ReactNode {
  const query = useApi('GET /account', {});
  return (
    <Page title="My Account">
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
            <DevicesCard />
            <DangerZone account={account} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
