import { z } from 'zod';
import { done, flag, id } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { rangeMessage, SETTING_RANGES, type SettingRange } from './ranges.ts';

/** A number in its range, or null for an empty value. */
function within(range: SettingRange): z.ZodType<number | null, number | string | null> {
  const error = rangeMessage(range);
  const read = (value: number | string | null): unknown =>
    typeof value === 'string' ? (value.trim() === '' ? null : Number(value)) : value;
  return z.preprocess(read, z.int({ error }).min(range.min, error).max(range.max, error).nullable());
}

export function withinOrStandard(range: SettingRange): z.ZodType<number, number | string | null> {
  return within(range).transform((value) => value ?? range.standard);
}

const autoAssign = z.object({ auto_assign_to: z.int().nullable() });
const editWindow = z.object({ reply_edit_window_minutes: z.int() });
const inworldSwitches = z.object({
  inworld_notifications_enabled: z.boolean(),
  inworld_im_enabled: z.boolean(),
  inworld_notecard_enabled: z.boolean(),
});
export type InworldSwitches = z.infer<typeof inworldSwitches>;

export const settingsContracts = {
  'GET /brands/:brandId/auto-assign': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: 'Who gets new tickets. Null means the owner',
    response: autoAssign,
  },
  'PUT /brands/:brandId/auto-assign': {
    scope: 'co-owner',
    summary: 'Choose who gets new tickets',
    body: z.object({ auto_assign_to: id.nullable() }),
    response: done.extend(autoAssign.shape),
  },
  'GET /brands/:brandId/reply-edit-window': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: 'How long a representative can edit a reply',
    response: editWindow,
  },
  'PUT /brands/:brandId/reply-edit-window': {
    scope: 'co-owner',
    summary: 'Set how long a representative can edit a reply',
    body: z.object({ reply_edit_window_minutes: withinOrStandard(SETTING_RANGES.reply_edit_window_minutes) }),
    response: done.extend(editWindow.shape),
  },
  'PATCH /brands/:brandId/auto-archive': {
    scope: 'co-owner',
    summary: 'Archive closed tickets after some days. Null switches it off',
    body: z.object({ auto_archive_days: within(SETTING_RANGES.auto_archive_days) }),
    response: done.extend({ auto_archive_days: z.int().nullable() }),
  },
  'PATCH /brands/:brandId/auto-close': {
    scope: 'co-owner',
    summary: 'Close resolved tickets after some quiet days. Null switches it off',
    body: z.object({ auto_close_days: within(SETTING_RANGES.auto_close_days) }),
    response: done.extend({ auto_close_days: z.int().nullable() }),
  },
  'GET /brands/:brandId/inworld-notifications/settings': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: "A brand's three in-world switches",
    response: inworldSwitches,
  },
  'PUT /brands/:brandId/inworld-notifications/settings': {
    scope: 'co-owner',
    summary: 'Set the given in-world switches. They never mute codes or billing notices',
    body: z
      .object({
        inworld_notifications_enabled: flag,
        inworld_im_enabled: flag,
        inworld_notecard_enabled: flag,
      })
      .partial(),
    response: done.extend(inworldSwitches.shape),
  },
} satisfies Contracts;
