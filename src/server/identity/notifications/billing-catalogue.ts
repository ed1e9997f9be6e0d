import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';

/** A time is kept as ISO 8601. A message cannot know its reader's zone or format. */
const spellDate = (time: string): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** Null is the trial. */
type OnPlan = { plan: string | null };
const planOrTrial = ({ plan }: OnPlan): string => (plan ? `${plan} plan` : 'trial');

const FIND_COVER = 'Subscribe, or give it a free slot.';

/** Each starts with the brand's name. */
const ofBrand =
  <Values extends object>(word: (values: Values) => string) =>
  (values: Values & { brand: string }): string =>
    `${values.brand}: ${word(values)}`;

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
    (v: { plan: string; short_l: number; by: string }) =>
      `${v.plan} could not be renewed, as the brand balance is ${lindens(v.short_l)} short. Move L$ to it by ${spellDate(v.by)}, and it renews by itself.`,
  ),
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
