import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { ExportFilter, ExportKind } from '#contracts/integrations/exports/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { HOUR, isoDate } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import type { ArchiveTables } from './archive-tables.ts';
import { brandArchive } from './archive.ts';
import type { Progress } from './batches.ts';
import { CSV_TYPE } from './csv.ts';
import { ticketsCsv } from './tickets-csv.ts';

const EXPORTS_PER_HOUR = 30;

const FORMATS: Record<ExportKind, { type: string; extension: string }> = {
  tickets: { type: CSV_TYPE, extension: 'csv' },
  archive: { type: 'application/zip', extension: 'zip' },
};

export interface Export {
  content: Readable;
  progress: Progress;
  headers: Record<string, string>;
}

/** An export reads a whole brand, on a desk that other brands share. */
export async function allowExport(desk: Desk, brandId: number): Promise<void> {
  const allowance = { key: `exports:${brandId}`, max: EXPORTS_PER_HOUR, windowMs: HOUR };
  await spendOrRefuse(
    desk,
    allowance,
    (minutes) =>
      `A brand can export ${EXPORTS_PER_HOUR} times an hour. Try again in ${plural(minutes, 'minute')}.`,
  );
}

export async function openExport(
  desk: Desk,
  tables: ArchiveTables,
  staff: Staff,
  kind: ExportKind,
  filter: ExportFilter,
): Promise<Export> {
  const { brand } = staff;
  await recordAudit(desk, staff, `data.${kind}_exported`);
  const progress = { written: 0, total: 0, missing_files: 0 };
  const content = await (kind === 'tickets'
    ? ticketsCsv(desk, staff, filter, progress)
    : brandArchive(desk, tables, brand.id, progress));
  const { type, extension } = FORMATS[kind];
  const name = brand.name
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 60)
    .toWellFormed();
  const fileName = `${name} ${kind} ${isoDate(desk.clock.now())}.${extension}`.trim();
  return {
    content,
    progress,
    headers: { 'content-type': type, 'content-disposition': contentDisposition(fileName) },
  };
}

export function sendExport(
  { events }: Desk,
  reply: FastifyReply,
  { content, headers }: Omit<Export, 'progress'>,
): FastifyReply {
  // A download can take an hour, and the desk does not wait that long to stop.
  const stopListening = events.listen(({ type }) => type === 'stopping' && reply.raw.destroy());
  content.once('close', stopListening);
  return reply.headers(headers).send(content);
}
