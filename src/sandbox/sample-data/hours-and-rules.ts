import type { Period } from '#contracts/brands/hours/schedule.ts';
import type { RuleFields } from '#contracts/integrations/rules/routes.ts';
import { SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';
import { lockBrand, updateBrand } from '#server/brands/brand/change-brand.ts';
import { lockMemberRow } from '#server/brands/brand/members.ts';
import { followShifts } from '#server/brands/hours/shifts.ts';
import { addRule } from '#server/integrations/rules/edit-rules.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { daysAgo } from './past.ts';
import type { SampleTeam } from './tickets.ts';

const WORKDAYS = [1, 2, 3, 4, 5];

const on = (days: number[], from: string, to: string): Period[] => days.map((day) => ({ day, from, to }));

const SHIFTS = [
  ['co-owner', { time_zone: 'Australia/Sydney', weekly: on([6, 7], '20:00', '02:00') }],
  ['manager', { time_zone: 'Europe/Berlin', weekly: on(WORKDAYS, '11:00', '19:00') }],
  ['representative', { time_zone: 'America/New_York', weekly: on([...WORKDAYS, 6], '13:00', '23:00') }],
] as const;

const RULES: RuleFields[] = [
  {
    name: 'Sample: sort blogger applications',
    trigger: 'ticket.created',
    conditions: [{ field: 'text', op: 'contains', value: ['blogger', 'sponsor'] }],
    actions: [
      { type: 'add_tag', value: 'blogger' },
      { type: 'set_priority', value: 'low' },
    ],
  },
  {
    name: 'Sample: follow up a poor rating',
    trigger: 'ticket.rated',
    conditions: [{ field: 'rating', op: 'is', value: [1, 2] }],
    actions: [{ type: 'notify', value: 'managers', message: 'A customer was unhappy' }],
  },
];

/** After the sample tickets, so that the rules leave those as they were written. */
export async function seedHoursAndRules(tx: Tx, brandId: number, team: SampleTeam): Promise<void> {
  const brand = await updateBrand(tx, await lockBrand(tx, brandId), {
    business_hours: {
      time_zone: SECOND_LIFE_ZONE,
      weekly: [...on(WORKDAYS, '02:00', '20:00'), ...on([6, 7], '08:00', '20:00')],
      holidays: [`${tx.clock.now().getUTCFullYear() + 1}-12-25`],
    },
  });
  await report(tx, 'brand', { type: 'promise-changed', brand });
  for (const [role, shifts] of SHIFTS) {
    const member = await lockMemberRow(tx, brandId, team[role].id);
    if (member) await followShifts(tx, member, shifts);
  }
  for (const rule of RULES) await addRule(daysAgo(tx, 9), { brand, user: team.owner, role: 'owner' }, rule);
}
