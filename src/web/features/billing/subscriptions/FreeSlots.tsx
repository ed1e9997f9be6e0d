import type { ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { Time } from '#web/ui/Time.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

/** Offers the owner's other plans that have room for this brand. */
export function FreeSlots({ subscription }: { subscription: SubscriptionDetail }): ReactNode {
  const { brand, free_slots, current_tier, subscription_status } = subscription;
  const move = useChange(
    async (subscription_id: number) => {
      const leaves = current_tier &&
        subscription_status === 'active' && {
          title: `Leave ${current_tier.name}?`,
          message: `${brand.name} moves to your other plan. ${current_tier.name} runs on with a free slot, and nothing is refunded.`,
          action: 'Move the brand',
        };
      if (leaves && !(await askToConfirm(leaves))) return;
      const input = { params: { brandId: brand.id }, body: { subscription_id } };
      toast((await api('POST /subscriptions/:brandId/use-slot', input)).message);
    },
    ['wallet', 'billing'],
  );

  return free_slots.map(({ subscription_id, tier_name, ends_at }) => (
    <Banner
      key={subscription_id}
      title={`Your ${tier_name} plan has a free slot`}
      action={
        <Button
          size="sm"
          busy={move.isPending}
          onClick={() => move.mutate(subscription_id, { onError: (error) => toastError(error) })}
        >
          Use the slot
        </Button>
      }
    >
      It can cover this brand at no extra cost
      {ends_at && (
        <>
          , until <Time value={ends_at} as="date" />
        </>
      )}
      .
    </Banner>
  ));
}
