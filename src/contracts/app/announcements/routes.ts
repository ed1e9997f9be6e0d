import { z } from 'zod';
import { done, flag, paging, prose, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { ANNOUNCEMENT_LENGTH } from './limits.ts';

export const shownAnnouncement = z.object({ id: z.int(), message: z.string(), starts_at: timestamp });

const announcement = shownAnnouncement.extend({
  ends_at: timestamp,
  stage: z.enum(['scheduled', 'showing', 'over']),
  by_im: z.boolean(),
  /** The owners whose IM has been queued so far. */
  ims: z.int(),
});
export type SiteAnnouncement = z.input<typeof announcement>;

export const announcementContracts = {
  'GET /operator/announcements': {
    scope: 'operator',
    outdatedBy: ['operator'],
    summary: 'A page of announcements, the latest to start first',
    query: paging,
    response: z.object({ announcements: z.array(announcement), pages: z.int() }),
  },
  'POST /operator/announcements': {
    scope: 'operator',
    summary:
      "Schedule a banner for all staff, and perhaps an IM to each brand's owner. Without times, it starts now and shows for a week",
    body: z.object({
      message: prose('Message', ANNOUNCEMENT_LENGTH),
      starts_at: timestamp.optional(),
      ends_at: timestamp.optional(),
      by_im: flag.default(false),
    }),
    status: 201,
    idempotent: true,
    response: done,
  },
  'DELETE /operator/announcements/:announcementId': {
    scope: 'operator',
    summary: 'Call off an announcement, or end it now. IMs that still wait are not sent',
    response: done,
  },
} satisfies Contracts;
