import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { SERVICE_CHECKS } from '../alerts/checks.ts';
import { shownAnnouncement } from '../announcements/routes.ts';
import { legalVersion } from '../legal/routes.ts';
import { handover } from '../recovery/routes.ts';

export const pageNoticeContracts = {
  'GET /notices': {
    scope: 'user',
    outdatedBy: ['operator'],
    summary: "What stands at the top of the caller's every page",
    response: z.object({
      /** What is failing. Only the operator and deputies get any. */
      alerts: z.array(z.object({ check: z.enum(SERVICE_CHECKS), text: z.string() })),
      to_accept: z.array(legalVersion),
      announcements: z.array(shownAnnouncement),
      /** What the desk waits for its operator to do. Nobody else gets any. */
      to_do: z.array(z.enum(['confirm_plans'])),
      /** The operator's transfers of the caller's brands, and removal of their second factor, while the notice runs. */
      transfers: z.array(handover),
      removals: z.array(z.object({ due_at: timestamp })),
    }),
  },
} satisfies Contracts;
