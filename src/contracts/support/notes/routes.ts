import { z } from 'zod';
import { role } from '#contracts/brands/brand/routes.ts';
import { done, prose, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { savedText } from '../tickets/fields.ts';

export const note = z.object({
  id: z.int(),
  /** Null if a rule wrote it. */
  user_id: z.int().nullable(),
  rule_name: z.string().nullable(),
  note_text: z.string(),
  author_name: z.string(),
  author_role: role,
  created_at: timestamp,
  updated_at: timestamp,
  can: z.object({ edit: z.boolean(), delete: z.boolean() }),
});
export type Note = z.input<typeof note>;

const body = z.object({ noteText: prose('Note', LIMITS.note).trim() });

export const noteContracts = {
  'GET /brands/:brandId/tickets/:ticketId/internal-notes': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket'],
    summary: "A ticket's internal notes, newest first",
    response: z.object({ notes: z.array(note) }),
  },
  'POST /brands/:brandId/tickets/:ticketId/internal-notes': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Add an internal note',
    body,
    status: 201,
    idempotent: true,
    response: savedText.extend({ note }),
  },
  'PUT /brands/:brandId/tickets/:ticketId/internal-notes/:noteId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: "Edit the caller's own note",
    body,
    response: savedText.extend({ note }),
  },
  'DELETE /brands/:brandId/tickets/:ticketId/internal-notes/:noteId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    summary: 'Delete a note',
    response: done,
  },
} satisfies Contracts;
