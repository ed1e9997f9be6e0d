import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';

/** A time is kept as ISO 8601. A message cannot know its reader's zone or format. */
const spellDate = (time: string): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** Null is the trial. */
type OnPlan = { plan: string | null };
const planOrTrial = ({ plan }: OnPlan): string => (plan ? `${plan} plan` : 'trial');

const FIND_COVER = 'Subscribe, or give it a free slot.';

/** Without a period it is the monthly price of the cheapest plan. `isOn` is about auto-renewal. */
export type NamedPrice = { amount_l: number; period?: string; isOn?: boolean };

const spellPeriod = (period: string): string => period.replace('_', ' ');

export function wordPrice({ amount_l, period, isOn }: NamedPrice): string {
  if (!period) return `Plans start at ${lindens(amount_l)} a month.`;
  const price = `${lindens(amount_l)} for ${spellPeriod(period)}`;
  return isOn ? `Auto-renewal needs ${price} in the brand balance.` : `It costs ${price}.`;
}

/** Each starts with the brand's name. A reminder ends with the price. */
const ofBrand =
  <Values extends object>(word: (values: Values) => string) =>
  (values: Values & { brand: string; price?: NamedPrice }): string =>
    `${values.brand}: ${word(values)}${values.price ? ` ${wordPrice(values.price)}` : ''}`;

type Adjusted = { change_l: number; reason: string };
type Repaid = { amount_l: number; reason: string };

const wordAdjustment = ({ change_l, reason }: Adjusted, whose: string): string =>
  `${change_l > 0 ? 'raised' : 'lowered'} ${whose} balance by ${lindens(Math.abs(change_l))}. The reason: ${reason}`;
const wordRepayment = ({ amount_l, reason }: Repaid, whose: string): string =>
  `recorded a repayment of ${lindens(amount_l)} in-world, and took that from ${whose} balance. The reason: ${reason}`;

/** The operator's corrections, as the holder of a personal balance hears of them. */
export const CORRECTIONS_CATALOGUE = {
  'wallet.adjusted': (v: Adjusted): string => `The operator ${wordAdjustment(v, 'your personal')}`,
  'wallet.repaid': (v: Repaid): string => `The operator ${wordRepayment(v, 'your personal')}`,
  'wallet.reversed': (v: Repaid & { bought: string; brand: string; toBrand: boolean }): string =>
    `The operator reversed the purchase of ${v.bought} for ${v.brand}, and ${lindens(v.amount_l)} went to ${v.toBrand ? 'its' : 'your personal'} balance. The reason: ${v.reason}`,
};

/** The part of the catalogue that is for a brand's payers. */
export const BILLING_CATALOGUE = {
  'billing.ends_soon': ofBrand(
    (v: OnPlan & { days: number }) => `your ${planOrTrial(v)} ends in ${plural(v.days, 'day')}.`,
  ),
  'billing.payment_due': ofBrand(
    (v: OnPlan & { until: string }) =>
      `your ${planOrTrial(v)} has ended and payment is due. Everything keeps working until ${spellDate(v.until)}.`,
  ),
  'billing.suspended': ofBrand(
    () =>
      'your desk is suspended and takes no new tickets. Existing ones can still be answered, and paying restores everything.',
  ),
  'billing.hidden': ofBrand(
    () =>
      'your desk is now hidden from customers and staff. Nothing is lost yet, and paying restores everything.',
  ),
  'billing.purge_ahead': ofBrand(
    (v: { on: string }) =>
      `this brand and all its tickets will be deleted for good on ${spellDate(v.on)}. Paying before then restores everything.`,
  ),
  'billing.purged': ofBrand(() => 'this brand and its tickets were permanently deleted.'),
  'billing.renewed': ofBrand(
    (v: { plan: string; until: string; amount_l: number }) =>
      `${v.plan} was renewed until ${spellDate(v.until)}, for ${lindens(v.amount_l)}.`,
  ),
  'billing.renewal_short': ofBrand(
    (v: { plan: string; short_l: number; amount_l?: number; by: string }) =>
      `${v.plan} could not be renewed${v.amount_l ? ` for ${lindens(v.amount_l)}` : ''}, as the brand balance is ${lindens(v.short_l)} short. Move L$ to it by ${spellDate(v.by)}, and it renews by itself.`,
  ),
  'billing.price_rising': ofBrand(
    (v: { plan: string; period: string; was_l: number; amount_l: number; from: string; isOn: boolean }) =>
      `the price of ${v.plan} has risen from ${lindens(v.was_l)} to ${lindens(v.amount_l)} for ${spellPeriod(v.period)}. Auto-renewal${v.isOn ? '' : ', which is off,'} will not charge that before ${spellDate(v.from)}.`,
  ),
  'billing.reversed': ofBrand(
    (v: {
      bought: string;
      amount_l: number;
      to: string;
      until: string | null;
      wasOn: boolean;
      reason: string;
    }) =>
      `the operator reversed the purchase of ${v.bought}, and ${lindens(v.amount_l)} went back to ${v.to}.${v.until ? ` Your time now runs to ${spellDate(v.until)}.` : ''}${v.wasOn ? ' Auto-renewal is now off.' : ''} The reason: ${v.reason}`,
  ),
  'billing.days_granted': ofBrand(
    (v: { days: number; until: string; reason: string }) =>
      `the operator gave you ${plural(v.days, 'free day')}, until ${spellDate(v.until)}. The reason: ${v.reason}`,
  ),
  'billing.adjusted': ofBrand((v: Adjusted) => `the operator ${wordAdjustment(v, 'the brand')}`),
  'billing.repaid': ofBrand((v: Repaid) => `the operator ${wordRepayment(v, 'the brand')}`),
  'billing.payer_left': ofBrand(
    () => 'auto-renewal is now off, as the brand that paid for it has left the plan.',
  ),
  'billing.uncovered': ofBrand(() => `no plan covers this brand, so it takes no new tickets. ${FIND_COVER}`),
  'billing.uncovered_in_grace': ofBrand(
    (v: { until: string }) =>
      `no plan covers this brand now. Everything keeps working until ${spellDate(v.until)}. ${FIND_COVER}`,
  ),
  'billing.quota_used': ofBrand(
    (v: { quota: number; isTrial: boolean; spare: number }) =>
      `all ${v.quota} of ${v.isTrial ? "the trial's" : "this month's"} tickets are used. Customers can open ${v.spare} more. Upgrade to keep taking tickets.`,
  ),
  'billing.quota_closed': ofBrand(
    () => 'the ticket limit is reached, and customers cannot open new tickets. Upgrade to take them again.',
  ),
  'billing.vip_granted': ofBrand(
    (v: { plan: string }) => `you are now on ${v.plan}, which is free and has no end.`,
  ),
  'billing.vip_ended': ofBrand((v: { plan: string }) => `your ${v.plan} plan has ended.`),
};
