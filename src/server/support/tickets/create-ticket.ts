import type { Answer, TicketDetails } from '#contracts/support/ticket-form/details.ts';
import type { Channel } from '#contracts/support/tickets/channels.ts';
import type { Priority } from '#contracts/support/tickets/status.ts';
import { countTicket } from '#server/billing/subscriptions/quota.ts';
import { managesTickets, requireManager } from '#server/brands/brand/policy.ts';
import { dueAfter } from '#server/brands/hours/open-hours.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { StoredFile } from '#server/platform/files/schema.ts';
import { keepFiles } from '#server/platform/files/store.ts';
import { detectLanguage } from '#server/platform/languages/detect.ts';
import { say } from '#server/platform/languages/say.ts';
import { nextAssignee, requireAssignee } from '../assignment/assignees.ts';
import { languageOf } from '../customers/language.ts';
import type { CustomerRow } from '../customers/schema.ts';
import type { ActingCustomer, Staff } from './actors.ts';
import { reportTicket } from './events.ts';
import { filledForNew } from './fill-placeholders.ts';
import type { LoadedTicket } from './queries.ts';
import { tickets } from './schema.ts';
import { tellOfOpening } from './tell-customer.ts';

export interface NewTicket {
  customer: CustomerRow;
  subject: string;
  body: string;
  channel: Channel;
  email?: string | null;
  details?: TicketDetails;
  topic_id?: number | null;
  answers?: Answer[];
  follows_id?: number | null;
  files?: StoredFile[];
  priority?: Priority;
  /** Counts only when staff create the ticket. */
  assigned_to?: number | null;
}

function firstAssignee(
  tx: Tx,
  actor: Staff | ActingCustomer,
  chosen?: number | null,
): Promise<UserRow | null> {
  if (!actor.user) return nextAssignee(tx, actor.brand);
  if (chosen && chosen !== actor.user.id) requireManager(actor, 'assign a ticket to someone else');
  const userId = managesTickets(actor.role) ? chosen : actor.user.id;
  return userId ? requireAssignee(tx, actor.brand, userId) : nextAssignee(tx, actor.brand);
}

/** Says who really wrote it, unless the text's own last line already does. */
function signed(body: string, author: UserRow, customer: CustomerRow): string {
  const lastLine = body.trimEnd().split('\n').at(-1)?.toLowerCase();
  if (lastLine?.includes(`created by ${author.avatar_name.toLowerCase()} on behalf of`)) return body;
  const names = { agent: author.avatar_name, customer: customer.avatar_name };
  return `${body}\n\n${say(languageOf(customer), 'im.onBehalf', names)}`;
}

/** The one place where tickets come into being, whether the customer opens one or staff do it for them. */
export async function createTicket(
  tx: Tx,
  actor: Staff | ActingCustomer,
  input: NewTicket,
): Promise<LoadedTicket> {
  const { customer, files = [] } = input;
  const { subject, body } = actor.user ? filledForNew(actor, input) : input;
  const assignee = await firstAssignee(tx, actor, input.assigned_to);
  await countTicket(tx, actor.brand, actor.user ? 'staff' : 'customer');
  const now = tx.clock.now();
  const ticket = theRow(
    await tx.db
      .insert(tickets)
      .values({
        brand_id: actor.brand.id,
        customer_id: customer.id,
        subject,
        body: actor.user ? signed(body, actor.user, customer) : body,
        files,
        customer_email: input.email || null,
        details: input.details,
        topic_id: input.topic_id,
        answers: input.answers,
        follows_id: input.follows_id,
        channel: input.channel,
        language: detectLanguage(`${subject}\n${body}`),
        status: 'pending',
        priority: input.priority ?? 'medium',
        assigned_to: assignee?.id,
        is_unread: !actor.user || actor.user.id !== assignee?.id,
        author_kind: actor.user ? 'member' : 'customer',
        created_by: actor.user?.id,
        created_at: now,
        updated_at: now,
        waiting_since: now,
        due_at: dueAfter(actor.brand, now),
        quiet_since: now,
      })
      .returning(),
  );
  const loaded = { ticket, customer, assigneeName: assignee?.avatar_name ?? null };
  await keepFiles(tx, files);
  await reportTicket(tx, { type: 'created', actor, before: ticket, after: loaded, isPublic: true });

  if (actor.user) await tellOfOpening(tx, actor, loaded);
  return loaded;
}
