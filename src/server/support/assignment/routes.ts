import { and, eq, ne } from 'drizzle-orm';
import type { Router } from '#server/app/access/router.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { changeBrand, updateBrand } from '#server/brands/brand/change-brand.ts';
import { members } from '#server/brands/brand/schema.ts';
import { requireMember, theMember } from '#server/brands/team/queries.ts';
import { recentTags } from '../tags/tags.ts';
import { requireManager } from '../tickets/policy.ts';

export function queueRoutes(route: Router): void {
  route('GET /brands/:brandId/queue-settings', async ({ desk, caller: { brand } }) => {
    const away = await desk.db
      .select({ id: members.user_id })
      .from(members)
      .where(and(eq(members.brand_id, brand.id), eq(members.away, true)));
    return { ...brand, away: away.map(({ id }) => id), now: desk.clock.now() };
  });

  route('PATCH /brands/:brandId/queue-settings', async ({ desk, caller, body }) => {
    const saved = await changeBrand(desk, caller, (tx, { brand }) => updateBrand(tx, brand, body));
    return { ...saved, success: true, message: 'Queue settings saved successfully' };
  });

  route('PUT /brands/:brandId/members/:userId/away', async ({ desk, caller, params: { userId }, body }) => {
    if (userId !== caller.user.id) requireManager(caller, 'mark someone else away');
    const { user } = await changeBrand(desk, caller, async (tx, { brand }) => {
      const member = await requireMember(tx, brand.id, userId);
      const changed = await tx.db
        .update(members)
        .set(body)
        .where(and(theMember(brand.id, userId), ne(members.away, body.away)))
        .returning();
      // A member's own breaks would drown the log.
      if (changed.length > 0 && userId !== caller.user.id) {
        const summary = `Marked ${member.user.avatar_name} as ${body.away ? 'away' : 'back'}`;
        await recordAudit(tx, caller, 'team.away_changed', summary);
      }
      return member;
    });
    return { success: true, message: `${user.avatar_name} is ${body.away ? 'away' : 'back'}` };
  });

  route('GET /brands/:brandId/tags', async ({ desk, caller }) => ({
    tags: await recentTags(desk, caller.brand.id),
  }));
}
