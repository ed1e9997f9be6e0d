import type { ReactNode } from 'react';
import { InvitationSettingsCard } from '#web/features/brands/settings/InvitationSettingsCard.tsx';

export default function TeamSettings(): ReactNode {
  return <InvitationSettingsCard />;
}
