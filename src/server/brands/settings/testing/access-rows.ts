import type { AccessRow, AccessRows } from '#server/testing/access.ts';

const saves = (body: object): AccessRow => ({ allowed: 'co-owner', prepare: () => ({ body }) });

export const rows: AccessRows = {
  'GET /brands/:brandId/auto-assign': { allowed: 'co-owner' },
  'PUT /brands/:brandId/auto-assign': {
    allowed: 'co-owner',
    foreignBody: 400,
    prepare: ({ staff }) => ({ body: { auto_assign_to: staff.manager.id } }),
  },
  'GET /brands/:brandId/reply-edit-window': { allowed: 'representative' },
  'PUT /brands/:brandId/reply-edit-window': saves({ reply_edit_window_minutes: 5 }),
  'PATCH /brands/:brandId/auto-archive': saves({ auto_archive_days: 5 }),
  'PATCH /brands/:brandId/auto-close': saves({ auto_close_days: null }),
  'GET /brands/:brandId/inworld-notifications/settings': { allowed: 'co-owner' },
  'PUT /brands/:brandId/inworld-notifications/settings': saves({ inworld_im_enabled: false }),
};
