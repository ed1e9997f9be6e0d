import type { ReactNode } from 'react';
import { InvitationSettingsCard } from '#web/features/brands/settings/InvitationSettingsCard.tsx';
import { SharingCard } from '#web/features/support/assignment/SharingCard.tsx';

export default function TeamSettings(): ReactNode {
  return (
    <>
      <SharingCard />
      <InvitationSettingsCard />
    </>
  );
}
