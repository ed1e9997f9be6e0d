import type { ReactNode } from 'react';
import { ChannelsCard } from '#web/features/support/store-avatar/ChannelsCard.tsx';
import { StoreAvatarCard } from '#web/features/support/store-avatar/StoreAvatarCard.tsx';

export default function ChannelSettings(): ReactNode {
  return (
    <>
      <ChannelsCard />
      <StoreAvatarCard />
    </>
  );
}
