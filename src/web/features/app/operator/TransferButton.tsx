import type { ReactNode } from 'react';
import { NOTICE_DAYS } from '#contracts/identity/auth/notice.ts';
import { api } from '#web/lib/api.ts';
import { AvatarActButton } from './AvatarActButton.tsx';

export function TransferButton({ brandId, name }: { brandId: number; name: string }): ReactNode {
  return (
    <AvatarActButton
      label="Transfer"
      title={`Transfer ${name}?`}
      description={`For an owner who has lost their avatar. The owner is told now, and has ${NOTICE_DAYS} days to cancel. Then the new owner gets the brand and its balance, the old one leaves the team, and the HUD secret is regenerated.`}
      avatarLabel="New owner's avatar name or UUID"
      reasonHint="Both of them are shown this."
      action="Give notice"
      danger
      send={(body) => api('POST /operator/brands/:brandId/transfer', { params: { brandId }, body })}
    />
  );
}
