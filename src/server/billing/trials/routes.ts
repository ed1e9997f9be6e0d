import { isRunning } from '#contracts/billing/terms.ts';
import { brandsOwnedBy } from '#server/brands/brand/queries.ts';
import { canAddMembers } from '#server/brands/invitations/team-size.ts';
import type { Router } from '#server/platform/http/router.ts';
import { daysUntil } from '../subscriptions/calendar.ts';
import { isTrial } from '../subscriptions/life-cycle.ts';
import { brandsCoveredBy, standingOf } from '../subscriptions/queries.ts';
import { usageOf } from '../subscriptions/quota.ts';
import { isRenewalFunded } from '../subscriptions/renewal.ts';
import { coverOnOffer, hasHadTrial, maxBrands, NO_FREE_SLOT } from '../subscriptions/slots.ts';
import { barToNewBrand } from '../subscriptions/suspended.ts';

export function trialRoutes(route: Router): void {
  route('GET /trials/brand/:brandId/status', async ({ desk, caller }) => {
    const standing = await standingOf(desk, caller.brand);
    const { stage, endsAt, graceUntil } = standing;
    return {
      trial_status: stage,
      subscription_status: standing.status,
      trial_ends_at: endsAt,
      grace_period_until: graceUntil,
      hidden_at: standing.hiddenAt,
      purge_at: standing.purgeAt,
      days_remaining: endsAt && daysUntil(desk.clock.now(), endsAt),
      grace_days_remaining:
        stage === 'grace_period' && graceUntil ? daysUntil(desk.clock.now(), graceUntil) : null,
      isTrial: isTrial(standing),
      isExpired: !isRunning(stage),
      will_renew: isRunning(stage) && (await isRenewalFunded(desk, standing.current)),
    };
  });

  route('GET /trials/brand/:brandId/limitations', async ({ desk, caller }) => {
    const standing = await standingOf(desk, caller.brand);
    const { current } = standing;
    const { used, max, resetsAt, open } = await usageOf(desk, standing);
    return {
      isTrial: isTrial(standing),
      limitations: { maxTickets: max, maxBrands: current && maxBrands(current) },
      usage: {
        ticketsUsed: used,
        brandsCreated: current ? (await brandsCoveredBy(desk, current.subscription)).length : 1,
      },
      resets_at: resetsAt,
      canCreateTickets: open.staff,
      customersCanCreateTickets: open.customer,
      canAddTeamMembers: await canAddMembers(desk, caller),
    };
  });

  route('GET /trials/user/stats', async ({ desk, caller: { user } }) => {
    const standings = await Promise.all(
      (await brandsOwnedBy(desk, user.id)).map((brand) => standingOf(desk, brand)),
    );
    const onePerSubscription = new Map(
      standings.map((standing) => [standing.current?.subscription.id, standing]),
    );
    const usages = await Promise.all(
      [...onePerSubscription.values()].map((standing) => usageOf(desk, standing)),
    );
    return {
      stats: {
        ticketsUsed: usages.reduce((sum, { used }) => sum + used, 0),
        brandsCreated: standings.length,
      },
      trialBrandsCount: standings.filter(isTrial).length,
      trialUsed: await hasHadTrial(desk, user.id),
    };
  });

  route('GET /trials/user/can-create', async ({ desk, caller }) => {
    const bar = await barToNewBrand(desk, caller.user.id);
    if (bar) return { canCreate: false, reason: bar, cover: null };
    if (!desk.config.billing) return { canCreate: true, reason: null, cover: null };
    const cover = await coverOnOffer(desk, caller.user.id);
    return { canCreate: cover !== null, reason: cover ? null : NO_FREE_SLOT, cover };
  });
}
