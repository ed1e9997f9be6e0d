import { Readable } from 'node:stream';
import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { ExportFilter } from '#contracts/integrations/exports/routes.ts';
import { DETAIL_FIELDS } from '#contracts/support/ticket-form/details.ts';
import { isAbout } from '#server/commerce/sales/product-insights.ts';
import { portalTopic, topicsOf } from '#server/content/topics/queries.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '#server/support/customers/schema.ts';
import { ticketFacts } from '#server/support/insights/schema.ts';
import { orderOf, whichTickets, withAbout } from '#server/support/queues/list.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { inBatches, isAmong, placeAmong, ticketIds, type Progress } from './batches.ts';
import { csvChunks } from './csv.ts';

/** In the form that spreadsheets read as a time. */
const utc = (time: SQLWrapper): SQL => sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD HH24:MI:SS')`;

const COLUMNS = {
  id: tickets.id,
  subject: tickets.subject,
  status: tickets.status,
  priority: tickets.priority,
  customer_name: customers.avatar_name,
  customer_uuid: customers.avatar_uuid,
  customer_email: tickets.customer_email,
  assigned_to: users.avatar_name,
  tags: sql`array_to_string(${tickets.tags}, ', ')`,
  ...Object.fromEntries(DETAIL_FIELDS.map((field) => [field, sql`${tickets.details} ->> ${field}::text`])),
  created_at_utc: utc(tickets.created_at),
  updated_at_utc: utc(tickets.updated_at),
  resolved_at_utc: utc(ticketFacts.resolved_at),
  first_response_seconds: ticketFacts.response_seconds,
  rating: ratings.rating,
  message: tickets.body,
  language: tickets.language,
  topic: tickets.topic_id,
  answers: sql`(select string_agg((answer ->> 'label') || ': ' || (answer ->> 'value'), '; ') from jsonb_array_elements(${tickets.answers}) answer)`,
  channel: tickets.channel,
};

async function* rowsOf(
  desk: Desk,
  brandId: number,
  ids: number[],
  progress: Progress,
): AsyncGenerator<unknown[][]> {
  const names = new Map((await topicsOf(desk, brandId)).map((topic) => [topic.id, portalTopic(topic).name]));

  for (const batch of inBatches(ids, progress)) {
    const rows = await desk.db
      .select(COLUMNS)
      .from(tickets)
      .innerJoin(customers, eq(customers.id, tickets.customer_id))
      .leftJoin(users, eq(users.id, tickets.assigned_to))
      .leftJoin(ticketFacts, eq(ticketFacts.ticket_id, tickets.id))
      .leftJoin(ratings, eq(ratings.ticket_id, tickets.id))
      .where(isAmong(tickets.id, batch))
      .orderBy(placeAmong(tickets.id, batch));
    yield rows.map((row) => Object.values({ ...row, topic: row.topic && names.get(row.topic) }));
  }
}

export async function ticketsCsv(
  desk: Desk,
  staff: Staff,
  { sort, ...filter }: ExportFilter,
  progress: Progress,
): Promise<Readable> {
  const ids = await ticketIds(
    desk,
    await whichTickets(desk, staff, withAbout(staff, filter, isAbout)),
    orderOf(sort, filter.queue),
  );
  progress.total = ids.length;
  const batches = rowsOf(desk, staff.brand.id, ids, progress);
  return Readable.from(csvChunks(Object.keys(COLUMNS), batches), { objectMode: false });
}
