import type { Limitations, TrialStatus } from '#contracts/billing/trials/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { formatTime } from '#web/lib/format.ts';
import { isQuotaUsedUp } from './api.ts';

export interface Notice {
  tone: 'success' | 'info' | 'warning' | 'danger';
  title: string;
  text: string;
}

const SOON_DAYS = 7;
const URGENT_DAYS = 3;

const on = (time: string | null): string => formatTime(time ?? '', 'date');

function whileActive({
  isTrial,
  days_remaining: days,
  grace_period_until,
  will_renew,
}: TrialStatus): Notice | undefined {
  if (days === null || will_renew) return undefined;
  const left = `${plural(days, 'day')} left`;
  if (days > SOON_DAYS) {
    return isTrial
      ? { tone: 'success', title: 'Trial Active', text: `${left}. Subscribe at any time, and keep them.` }
      : undefined;
  }
  return {
    tone: days > URGENT_DAYS ? 'info' : 'warning',
    title: isTrial ? 'Trial Ending Soon' : 'Plan Ending Soon',
    text: `${left}. Without a payment, the brand takes no new tickets from ${on(grace_period_until)}.`,
  };
}

function whileExpired({ isTrial, subscription_status, hidden_at, purge_at }: TrialStatus): Notice {
  const now = 'The brand takes no new tickets, but you can read and answer those it has.';
  if (subscription_status === 'none') {
    return {
      tone: 'danger',
      title: 'No Subscription',
      text: `${now} Subscribing, or a free slot in its owner's plan, restores everything.`,
    };
  }
  return {
    tone: 'danger',
    title: isTrial ? 'Trial Expired' : 'Subscription Expired',
    text: `${now} It is hidden on ${on(hidden_at)} and deleted on ${on(purge_at)}. Until then, paying restores everything.`,
  };
}

/** What the team should know of where the brand is in its life. Nothing, while a plan has time to run. */
export function stageNotice(status: TrialStatus): Notice | undefined {
  const { purge_at, grace_days_remaining } = status;
  switch (status.trial_status) {
    case 'active':
      return whileActive(status);
    case 'grace_period':
      return {
        tone: 'warning',
        title: 'Grace Period Active',
        text: `Everything works for ${plural(grace_days_remaining ?? 0, 'more day')}. After that the brand takes no new tickets${purge_at ? `, and on ${on(purge_at)} its data is deleted` : ''}.`,
      };
    case 'expired':
      return whileExpired(status);
    case 'soft_deleted':
      return {
        tone: 'danger',
        title: 'Brand Temporarily Hidden',
        text: `Its team and customers cannot open it. Upgrade before ${on(purge_at)} to restore everything. On that day it is deleted for good.`,
      };
    case 'hard_deleted':
      return {
        tone: 'danger',
        title: 'Brand Permanently Deleted',
        text: 'Its tickets and content are gone, and its balance went back to its owner. If this looks wrong, contact support.',
      };
  }
}

export function quotaNotice(limits: Limitations): Notice | undefined {
  if (!isQuotaUsedUp(limits)) return undefined;
  const { isTrial, limitations, resets_at, customersCanCreateTickets } = limits;
  const who = customersCanCreateTickets
    ? 'Customers can open a few more, but the team cannot.'
    : 'Nobody can open another.';
  return {
    tone: customersCanCreateTickets ? 'warning' : 'danger',
    title: isTrial ? 'Trial Limitation Reached' : 'Ticket Limit Reached',
    text: `All ${limitations.maxTickets} tickets are used. ${who} Existing tickets can still be answered.${resets_at ? ` The count starts again on ${on(resets_at)}.` : ''}`,
  };
}
