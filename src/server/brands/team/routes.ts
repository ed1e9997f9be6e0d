import type { Router } from '#server/platform/http/router.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { changeRole } from './change-role.ts';
import { leaveBrand, removeMember } from './remove-member.ts';

export function teamRoutes(route: Router): void {
  route('PUT /brands/:brandId/members/:userId/role', async ({ desk, caller, params, body }) => ({
    success: true,
    message: 'Role updated successfully!',
    role: body.role,
    hud_secret_regenerated: await changeBrand(desk, caller, 'brand', (tx, actor) =>
      changeRole(tx, actor, params.userId, body),
    ),
  }));

  route('DELETE /brands/:brandId/members/:userId', async ({ desk, caller, params: { userId }, query }) => {
    const leaves = userId === caller.user.id;
    return {
      success: true,
      message: leaves ? `You left ${caller.brand.name}.` : 'Member removed successfully!',
      hud_secret_regenerated: await changeBrand(desk, caller, 'brand', (tx, actor) =>
        leaves ? leaveBrand(tx, actor) : removeMember(tx, actor, userId, query),
      ),
    };
  });
}
