import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { DEVICE_KINDS } from './kinds.ts';

/** The scripts of one object, ready to paste. */
export const kit = z.object({
  scripts: z.array(z.object({ name: z.string(), script: z.string(), copies: z.int() })),
});

export type Kit = z.infer<typeof kit>;

export const pairedObject = z.object({
  id: z.int(),
  kind: z.enum(DEVICE_KINDS),
  brand_name: z.string().nullable(),
  owner_uuid: z.string(),
  /** Null unless the relay has resolved it. */
  owner_name: z.string().nullable(),
  region: z.string(),
  slurl: z.string().nullable(),
  script_version: z.int().nullable(),
  online: z.boolean(),
  last_seen_at: timestamp,
});

export type PairedObject = z.input<typeof pairedObject>;
