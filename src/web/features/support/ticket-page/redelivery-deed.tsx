import type { ReactNode } from 'react';
import type { Settlement } from '#contracts/support/tickets/records.ts';

export const FAILURE_WORDS: Record<string, string | undefined> = {
  missing: 'the box no longer holds it with copy and transfer',
  no_avatar: 'no avatar has the name on the purchase',
  unconfirmed: 'the box never confirmed it, so it may or may not have been offered',
  expired: 'it waited too long',
};

/** A step in a redelivery, as it follows the name of whoever took it. */
export function redeliveryDeed({ state, product, avatar_name, reason = '' }: Settlement): ReactNode {
  const item = <bdi className="font-medium text-ink">{product}</bdi>;
  const whom = <bdi>{avatar_name}</bdi>;
  switch (state) {
    case 'requested':
      return (
        <>
          asked for a redelivery of {item} to {whom}
        </>
      );
    case 'requested_free':
      return (
        <>
          asked for {item} to be offered to {whom}, without a purchase
        </>
      );
    case 'hurried':
      return (
        <>
          chose to offer {item} without waiting for {whom} to come online
        </>
      );
    case 'offered':
      return (
        <>
          offered {item} to {whom}
        </>
      );
    case 'cancelled':
      return <>cancelled the redelivery of {item}</>;
    default:
      return (
        <>
          gave up on redelivering {item}: {FAILURE_WORDS[reason]}
        </>
      );
  }
}
