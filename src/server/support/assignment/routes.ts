import { and, eq } from 'drizzle-orm';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { changeBrand, updateBrand } from '#server/brands/brand/change-brand.ts';
import { requireMember, setAway } from '#server/brands/brand/members.ts';
import { requireManager } from '#server/brands/brand/policy.ts';
import { members } from '#server/brands/brand/schema.ts';
import { report } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';

export function assignmentRoutes(route: Router): void {
  route('GET /brands/:brandId/queue-settings', async ({ desk, caller: { brand } }) => {
    const away = await desk.db
      .select({ id: members.user_id })
      .from(members)
      .where(and(eq(members.brand_id, brand.id), eq(members.away, true)));
    return { ...brand, away: away.map(({ id }) => id), now: desk.clock.now() };
  });

  route('PATCH /brands/:brandId/queue-settings', async ({ desk, caller, body }) => {
    const saved = await changeBrand(desk, caller, 'brand', async (tx, { brand: before }) => {
      const brand = await updateBrand(tx, before, body);
      if (brand.response_hours !== before.response_hours)
        await report(tx, 'brand', { type: 'promise-changed', brand });
      return brand;
    });
    return { ...saved, success: true, message: 'Queue settings saved successfully' };
  });

  route('PUT /brands/:brandId/members/:userId/away', async ({ desk, caller, params: { userId }, body }) => {
    if (userId !== caller.user.id) requireManager(caller, 'mark someone else away');
    const { user } = await changeBrand(desk, caller, 'team', async (tx, { brand }) => {
      const member = await requireMember(tx, brand.id, userId);
      const isChange = await setAway(tx, brand.id, userId, body.away);
      // A member's own breaks would drown the log.
      if (isChange && userId !== caller.user.id) {
        await recordAudit(tx, caller, 'team.away_changed', {
          name: member.user.avatar_name,
          away: body.away,
        });
      }
      return member;
    });
    return { success: true, message: `${user.avatar_name} is ${body.away ? 'away' : 'back'}` };
  });
}
