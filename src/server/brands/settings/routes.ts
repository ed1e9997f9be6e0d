import type { Router } from '#server/platform/http/router.ts';
import { invalid } from '#server/platform/refusal.ts';
import { changeBrand, saveBrand, updateBrand } from '../brand/change-brand.ts';
import { findMembership } from '../brand/queries.ts';

const saved = (what: string): { success: true; message: string } => ({
  success: true,
  message: `${what} saved successfully`,
});

export function settingsRoutes(route: Router): void {
  route('GET /brands/:brandId/auto-assign', ({ caller }) => ({
    auto_assign_to: caller.brand.auto_assign_to,
  }));

  route('PUT /brands/:brandId/auto-assign', async ({ desk, caller, body }) => {
    await changeBrand(desk, caller, 'brand', async (tx, { brand }) => {
      if (body.auto_assign_to !== null && !(await findMembership(tx, brand.id, body.auto_assign_to))) {
        throw invalid('New tickets can only go to a member of this team.', 'auto_assign_to');
      }
      await updateBrand(tx, brand, body);
    });
    return { ...saved('Auto-assign setting'), ...body };
  });

  route('GET /brands/:brandId/reply-edit-window', ({ caller }) => ({
    reply_edit_window_minutes: caller.brand.reply_edit_window_minutes,
  }));

  route('PUT /brands/:brandId/reply-edit-window', async ({ desk, caller, body }) => {
    await saveBrand(desk, caller, body);
    return { ...saved('Reply edit window setting'), ...body };
  });

  route('PATCH /brands/:brandId/auto-archive', async ({ desk, caller, body }) => {
    await saveBrand(desk, caller, body);
    return { ...saved('Auto-archive setting'), ...body };
  });

  route('PATCH /brands/:brandId/auto-close', async ({ desk, caller, body }) => {
    await saveBrand(desk, caller, body);
    return { ...saved('Auto-close setting'), ...body };
  });

  route('GET /brands/:brandId/inworld-notifications/settings', ({ caller }) => caller.brand);

  route('PUT /brands/:brandId/inworld-notifications/settings', async ({ desk, caller, body }) => ({
    ...(await saveBrand(desk, caller, body)),
    ...saved('In-world notification settings'),
  }));
}
