import type { ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { LAPSE_DAYS } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { useIsBilled } from '../wallet/api.ts';
import { useSubscription } from './api.ts';

type Parting = 'transfer' | 'deletion';

function fateOfPlan({ current_tier, brand_count }: SubscriptionDetail, by: Parting): string {
  if (brand_count === 0) return '';
  if (!current_tier)
    return by === 'transfer' ? 'Its trial goes with it.' : 'Its trial ends, and you do not get another.';
  const plan = `Your ${current_tier.name} plan`;
  if (by === 'deletion') return `${plan} runs on, with a free slot for another brand.`;
  if (brand_count === 1) return `${plan} covers only this brand, so it goes to the new owner.`;
  return `${plan} stays with your other brands. The new owner must cover this one, with at most ${LAPSE_DAYS.grace} days of grace.`;
}

function Note({ by }: { by: Parting }): ReactNode {
  const { data } = useSubscription();
  const balance = data?.brand_balance_l
    ? `The brand's ${lindens(data.brand_balance_l)} return`
    : 'Any L$ in the brand return';
  return (
    <Banner className="mb-4">
      {balance} to your personal balance. {data && fateOfPlan(data, by)}
    </Banner>
  );
}

/** What becomes of a brand's L$ and plan when its owner parts with it. */
export function PartingNote({ by }: { by: Parting }): ReactNode {
  return useIsBilled() && <Note by={by} />;
}
