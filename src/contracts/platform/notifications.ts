import { z } from 'zod';
import { timestamp } from './fields.ts';

export const SEVERITIES = ['critical', 'warning', 'info'] as const;

export const notification = z.object({
  id: z.int(),
  message: z.string(),
  /** A path in the web app. */
  link: z.string().nullable(),
  ticket_id: z.int().nullable(),
  /** Null for a system notification. */
  brand_id: z.int().nullable(),
  severity: z.enum(SEVERITIES),
  read: z.boolean(),
  dismissed: z.boolean(),
  created_at: timestamp,
});

export type Notification = z.input<typeof notification>;
