import { z } from 'zod';
import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { listQuery } from '#contracts/support/queues/routes.ts';

const exportFilter = listQuery.omit({ page: true, limit: true });
export type ExportFilter = z.output<typeof exportFilter>;

export const EXPORT_KINDS = ['tickets', 'archive'] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

export const EXPORT_STATES = ['waiting', 'running', 'finished', 'failed'] as const;

const exportProgress = z.object({
  id: z.int(),
  state: z.enum(EXPORT_STATES),
  /** Tickets, and for an archive its files too. */
  written: z.int(),
  total: z.int(),
  missing_files: z.int(),
});
export type ExportProgress = z.infer<typeof exportProgress>;

export const exportContracts = {
  'GET /brands/:brandId/tickets/export.csv': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    outdatedBy: [],
    summary: "Every ticket that the list's filter leaves, in its order, as CSV",
    query: exportFilter,
  },
  'GET /brands/:brandId/export.zip': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    outdatedBy: [],
    summary: 'The whole brand with its files, as a ZIP archive',
  },
  'POST /brands/:brandId/exports': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    summary:
      'Get a link with which a browser can save an export straight to disk. The filter is for `tickets`',
    query: exportFilter,
    body: z.object({ kind: z.enum(EXPORT_KINDS) }),
    status: 201,
    response: done.extend({ export: exportProgress, url: z.string() }),
  },
  'GET /brands/:brandId/exports/:exportId': {
    scope: 'co-owner',
    openThrough: 'soft_deleted',
    outdatedBy: [],
    summary: "How far the download of one of the caller's links has got",
    response: z.object({ export: exportProgress }),
  },
  'GET /downloads/:token': {
    scope: 'public',
    outdatedBy: [],
    summary: 'Download an export. The link works once, within a minute',
  },
} satisfies Contracts;
