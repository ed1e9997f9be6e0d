import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage, SubscriptionStatus } from '#contracts/billing/terms.ts';
import { Badge, type Tone } from '#web/ui/Badge.tsx';

const STATUSES: Record<SubscriptionStatus, [label: string, tone: Tone]> = {
  active: ['Active', 'success'],
  trial: ['Trial', 'info'],
  grace_period: ['Grace Period', 'warning'],
  expired: ['Expired', 'danger'],
  none: ['No Subscription', 'danger'],
};

interface Props {
  subscription_status: SubscriptionStatus;
  is_vip: boolean;
  trial_status?: Stage;
  /** Makes anything but a running plan red. */
  twoTone?: boolean;
}

export function StatusBadge({ subscription_status, is_vip, trial_status, twoTone }: Props): ReactNode {
  if (is_vip)
    return (
      <Badge tone="success" icon={Crown}>
        VIP
      </Badge>
    );
  if (trial_status === 'hard_deleted') return <Badge tone="danger">Deleted</Badge>;
  const [label, tone] = STATUSES[subscription_status];
  return <Badge tone={twoTone && tone !== 'success' ? 'danger' : tone}>{label}</Badge>;
}
