import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const BACKUP_KINDS = ['nightly', 'manual', 'before-upgrade'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export const backupContracts = {
  'GET /operator/backups': {
    scope: 'operator',
    outdatedBy: ['operator'],
    summary: 'The backups that the desk keeps, newest first, and how the last attempt went',
    response: z.object({
      backups: z.array(
        z.object({ name: z.string(), kind: z.enum(BACKUP_KINDS), created_at: timestamp, bytes: z.int() }),
      ),
      /** A folder on the server, or in the bucket. */
      place: z.string(),
      /** In UTC. Null when nightly backups are off. */
      nightly_hour: z.int().nullable(),
      /** How many of each kind. */
      kept: z.int(),
      under_way: z.boolean(),
      /** The time of the backup that it was restored from, while the desk sends and deletes nothing. */
      held_since_restore: timestamp.nullable(),
      failure: z.object({ at: timestamp, reason: z.string() }).nullable(),
    }),
  },
  'POST /operator/confirm-restore': {
    scope: 'operator',
    summary: 'Let a restored desk send and delete, without waiting for a relay to report to it',
    response: done,
  },
  'POST /operator/backups': {
    scope: 'operator',
    summary: 'Start a backup, unless one is under way. It is listed once it is made',
    response: done,
  },
} satisfies Contracts;
