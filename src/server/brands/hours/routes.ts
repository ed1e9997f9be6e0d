import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Desk } from '#server/platform/desk/desk.ts';
import { applyEdit } from '#server/platform/edits.ts';
import type { Router } from '#server/platform/http/router.ts';
import { recordAudit } from '../audit-log/record.ts';
import { changeBrand, updateBrand } from '../brand/change-brand.ts';
import { lockMemberRow, requireMember } from '../brand/members.ts';
import { requireManager } from '../brand/policy.ts';
import type { BrandRow } from '../brand/schema.ts';
import { dueAfter, isOpen } from './open-hours.ts';
import { followShifts, shiftsOfTeam } from './shifts.ts';

const ALWAYS_OPEN = { time_zone: 'UTC', weekly: [], holidays: [] };

const hoursOf = (brand: BrandRow): Required<Schedule> => ({ ...ALWAYS_OPEN, ...brand.business_hours });

function hoursRecord(
  { clock }: Desk,
  brand: BrandRow,
): Required<Schedule> & { is_open: boolean; answer_by: Date | null } {
  const now = clock.now();
  return { ...hoursOf(brand), is_open: isOpen(brand.business_hours, now), answer_by: dueAfter(brand, now) };
}

export function hoursRoutes(route: Router): void {
  route('GET /brands/:brandId/business-hours', ({ desk, caller }) => hoursRecord(desk, caller.brand));

  route('PUT /brands/:brandId/business-hours', async ({ desk, caller, body }) => {
    const saved = await changeBrand(desk, caller, 'brand', async (tx, actor) => {
      const business_hours = applyEdit<Required<Schedule>>(hoursOf(actor.brand), body);
      const brand = await updateBrand(tx, actor.brand, { business_hours });
      await recordAudit(tx, actor, 'settings.hours_changed');
      await report(tx, 'brand', { type: 'promise-changed', brand });
      return brand;
    });
    return { ...hoursRecord(desk, saved), success: true, message: 'Business hours saved' };
  });

  route('GET /brands/:brandId/shifts', async ({ desk, caller }) => ({
    members: await shiftsOfTeam(desk, caller),
  }));

  route('PUT /brands/:brandId/members/:userId/shifts', async ({ desk, caller, params: { userId }, body }) => {
    const isOwn = userId === caller.user.id;
    if (!isOwn) requireManager(caller, "set someone else's shifts");
    const member = await changeBrand(desk, caller, 'team', async (tx, actor) => {
      const { user } = await requireMember(tx, actor.brand.id, userId);
      const row = await lockMemberRow(tx, actor.brand.id, userId);
      const shifts = applyEdit<Omit<Schedule, 'holidays'>>(
        row?.shifts ?? { time_zone: body.time_zone, weekly: [] },
        body,
      );
      if (row) await followShifts(tx, row, shifts.weekly.length > 0 ? shifts : null);
      if (!isOwn) await recordAudit(tx, actor, 'team.shifts_changed', { name: user.avatar_name });
      return theRow((await shiftsOfTeam(tx, actor)).filter(({ user_id }) => user_id === userId));
    });
    return { success: true, message: 'Shifts saved', member };
  });
}
