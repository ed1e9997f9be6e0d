import type { ReactNode } from 'react';
import { lindens } from '#contracts/platform/lindens.ts';
import type { Settlement } from '#contracts/support/tickets/records.ts';

/** The words before and after "L$ … to …". */
const WORDS: Record<string, [string, string?]> = {
  requested: ['asked for a refund of'],
  approved: ['approved a refund of'],
  declined: ['declined a refund of'],
  paid: ['refunded'],
  by_hand: ['recorded a refund of', ', paid by hand'],
  store_credit: ['recorded a refund of', ', as store credit'],
  failed: ['recorded that a refund of', ' was not paid'],
  unknown: ['does not know whether a refund of', ' was paid'],
};

export function RefundDeed({
  state,
  amount_l = 0,
  avatar_name,
  product,
  reason,
  transaction_id,
}: Settlement): ReactNode {
  const [before, after] = WORDS[state] ?? [];
  return (
    <>
      {before} <span className="font-medium text-ink">{lindens(amount_l)}</span> to <bdi>{avatar_name}</bdi>{' '}
      for <bdi>{product}</bdi>
      {after}
      {reason && `. ${reason}`}
      {transaction_id && (
        <>
          {' '}
          · Transaction <span className="select-all">{transaction_id}</span>
        </>
      )}
    </>
  );
}
