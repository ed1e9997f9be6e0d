import type { ReactNode } from 'react';
import type { Refund, Settling } from '#contracts/commerce/refunds/routes.ts';
import {
  METHOD_LABELS,
  REFUND_STATUS_LABELS,
  WAITING_STATUSES,
  type RefundStatus,
} from '#contracts/commerce/refunds/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Badge, type Tone } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import type { Question } from '#web/ui/confirm.ts';
import { Time } from '#web/ui/Time.tsx';

const TONES: Record<RefundStatus, Tone> = {
  requested: 'warning',
  approved: 'info',
  paying: 'info',
  paid: 'success',
  declined: 'neutral',
  failed: 'danger',
  unknown: 'danger',
};

interface Props {
  brandId: number;
  refund: Refund;
  mayDecide: boolean;
  /** Follows the date. */
  children?: ReactNode;
}

function Decisions({ brandId, refund }: Pick<Props, 'brandId' | 'refund'>): ReactNode {
  const params = { brandId, refund: refund.id };
  const what = `${lindens(refund.amount_l)} to ${refund.payer_name ?? 'the payer'}`;
  const decide = (call: () => Promise<{ message: string }>, question?: Question) => (): Promise<void> =>
    act({ question, call, refreshes: ['refunds', 'ticket'], failure: 'Failed to update the refund.' });
  const settle = (outcome: Settling['outcome'], action: string, message: string): ReactNode => (
    <Button
      size="sm"
      onClick={decide(
        () => api('POST /brands/:brandId/refunds/:refund/settle', { params, body: { outcome } }),
        {
          title: 'Settle this refund',
          message,
          action,
        },
      )}
    >
      {action}
    </Button>
  );
  const doubt = refund.explanation
    ? {
        title: 'Approve this refund?',
        message: `${refund.explanation} Check that the transaction history shows no ${what}.`,
        action: 'Approve',
      }
    : refund.method === 'box'
      ? undefined
      : {
          title: 'Approve this refund?',
          message: `The desk pays nothing: it records this as paid, and may tell the customer so. Give ${what} yourself.`,
          action: 'Approve',
        };
  const { status } = refund;
  return (
    <div className="mt-1 flex flex-wrap gap-2 empty:hidden">
      {status === 'requested' && (
        <Button
          size="sm"
          variant="primary"
          onClick={decide(() => api('POST /brands/:brandId/refunds/:refund/approve', { params }), doubt)}
        >
          Approve
        </Button>
      )}
      {status === 'approved' &&
        settle('by_hand', 'Paid by hand', `No box will pay it. Pay ${what} yourself.`)}
      {WAITING_STATUSES.includes(status) && (
        <Button
          size="sm"
          onClick={decide(() => api('POST /brands/:brandId/refunds/:refund/decline', { params }))}
        >
          Decline
        </Button>
      )}
      {status === 'unknown' &&
        settle('paid', 'It was paid', `The transaction history of the box's owner shows ${what}.`)}
      {status === 'unknown' &&
        settle(
          'not_paid',
          'It was not paid',
          `The transaction history of the box's owner shows no ${what}. The purchase can then be refunded again.`,
        )}
    </div>
  );
}

export function RefundItem({ brandId, refund, mayDecide, children }: Props): ReactNode {
  const {
    status,
    method,
    amount_l,
    payer_name,
    product_name,
    requested_by_name,
    explanation,
    transaction_id,
  } = refund;
  return (
    <li className="flex flex-col gap-1 rounded-md border px-2.5 py-2 wrap-anywhere">
      <p className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        <span className="font-medium">
          {lindens(amount_l)}{' '}
          {payer_name && (
            <>
              to <bdi>{payer_name}</bdi>
            </>
          )}
        </span>
        <Badge tone={TONES[status]}>{REFUND_STATUS_LABELS[status]}</Badge>
      </p>
      <p className="text-xs text-muted">
        <bdi>{product_name ?? 'A sale that the restore lost'}</bdi> · {METHOD_LABELS[method]} ·{' '}
        {requested_by_name && (
          <>
            Asked by <bdi>{requested_by_name}</bdi> ·{' '}
          </>
        )}
        <Time value={refund.created_at} as="recent" />
        {children}
      </p>
      {explanation && <p className="text-xs">{explanation}</p>}
      {transaction_id && (
        <p className="text-xs text-muted">
          Transaction <span className="font-mono select-all">{transaction_id}</span>
        </p>
      )}
      {mayDecide && <Decisions brandId={brandId} refund={refund} />}
    </li>
  );
}
