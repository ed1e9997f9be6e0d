import type { ReactNode } from 'react';
import { HudSecretCard, InworldNotificationsCard } from '#web/features/brands/settings/InworldCards.tsx';

export default function InworldSettings(): ReactNode {
  return (
    <>
      <InworldNotificationsCard />
      <HudSecretCard />
    </>
  );
}
