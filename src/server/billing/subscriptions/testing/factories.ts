import { DAY } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import {
  lastCode,
  makeBrand,
  markRelayOnline,
  signIn,
  type TestBrand,
  type TestUser,
} from '#server/testing/factories.ts';
import { topUp } from '../../wallet/testing/factories.ts';
import { savePlan } from '../plans.ts';

/** The ids of the default plans, which cost L$1, L$2 and L$3 a month. */
export const TIER = { basic: 1, pro: 2, enterprise: 3, vip: 4 };

export const billingPath = ({ id }: { id: number }) => `/api/subscriptions/${id}`;

/** Asks to buy a plan from the buyer's own balance. */
export function buy(
  buyer: TestUser,
  brand: { id: number },
  tier_id: number,
  payment_period = '1_month',
  extra = {},
) {
  return buyer.post(`${billingPath(brand)}/subscribe`, {
    tier_id,
    payment_period,
    balance_source: 'personal',
    ...extra,
  });
}

/** A brand that subscribed on the first day of its trial. Its owner paid in L$1,000. */
export async function makePaidBrand(t: TestDesk, tier = TIER.basic, period = '1_month') {
  const brand = await makeBrand(t);
  await topUp(t, brand.owner, 1000);
  await ok(buy(brand.owner, brand, tier, period));
  return brand;
}

export async function addBrand(owner: TestUser, name = 'Sample Sister Brand'): Promise<TestBrand> {
  const { id } = (await ok(owner.post('/api/brands', { name }))).brand;
  return { id, name, owner, path: `/api/brands/${id}` };
}

export function makePlan(t: TestDesk, terms: object, planId?: number) {
  const usual = {
    name: 'Sample Plan',
    description: '',
    monthly_price_l: 100,
    max_brands: 1,
    max_tickets: 100,
  };
  return transact(t.desk, (tx) =>
    savePlan(tx, { ...usual, perks: [], popular: false, offered: true, ...terms }, planId),
  );
}

export const billingOf = (brand: TestBrand, as = brand.owner) => ok(as.get(billingPath(brand)));
export const statusOf = (brand: TestBrand, as = brand.owner) =>
  ok(as.get(`/api/trials/brand/${brand.id}/status`));

/** Moves the clock, and signs these people in again, as their sessions may have run out. */
export async function goTo(t: TestDesk, time: Date | string, ...people: TestUser[]) {
  t.clock.jump(new Date(time).getTime() - t.clock.now().getTime());
  for (const person of people) Object.assign(person, await signIn(t, person));
}

export const daysAfter = (time: Date | string, days: number) =>
  new Date(new Date(time).getTime() + days * DAY);

async function confirmWithCode(t: TestDesk, { owner, path }: TestBrand, act: string, body?: object) {
  await markRelayOnline(t);
  await ok(owner.post(`${path}/initiate-${act}`, body));
  await ok(owner.post(`${path}/confirm-${act}`, { confirmationCode: await lastCode(t, owner.uuid) }));
}

/** Transfers a brand to one of its members, and returns it with its new owner. */
export async function handOver(t: TestDesk, brand: TestBrand, heir: TestUser): Promise<TestBrand> {
  await confirmWithCode(t, brand, 'transfer', { newOwnerId: heir.id });
  return { ...brand, owner: heir };
}

export const deleteAsOwner = (t: TestDesk, brand: TestBrand) => confirmWithCode(t, brand, 'delete');
