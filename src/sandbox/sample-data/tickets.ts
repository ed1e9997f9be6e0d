import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { ROLES, type Role } from '#contracts/platform/roles.ts';
import { HOUR, later, MINUTE } from '#contracts/platform/time.ts';
import { ACTIVE_STATUSES } from '#contracts/support/tickets/status.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { rememberAvatar, type Avatar } from '#server/grid/avatars/queries.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { storeImages } from '#server/platform/files/store.ts';
import { ensureCustomer } from '#server/support/customers/queries.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { noteCame } from '#server/support/customers/strangers.ts';
import { addNote } from '#server/support/notes/write-note.ts';
import { dismissRating, rateTicket } from '#server/support/ratings/rate-ticket.ts';
import { replyAsCustomer, replyAsStaff } from '#server/support/replies/add-reply.ts';
import type { ActingCustomer, Staff } from '#server/support/tickets/actors.ts';
import { createTicket } from '#server/support/tickets/create-ticket.ts';
import { markTicket, updateTicket } from '#server/support/tickets/update-ticket.ts';
import { seedHistory } from './history.ts';
import { at, daysAgo } from './past.ts';
import { samplePicture } from './picture.ts';
import { STORIES, type Story } from './stories.ts';

export type SampleTeam = Record<Role, UserRow>;

const FIRST_NAMES =
  'Juniper Tobias Sakura Elodie Layla Pixie Anselm Wren Dashiell Greta Noor Felix Isolde Bram Calla Ottilie Soren Mirela Teodor Yuki Amara Lucan Perpetua Quill Rosalind Inigo Saffron Thaddeus Vesper Zinnia Corin Delphine Emrys Fable Halcyon Ione Jasper Kestrel Lorelei Niamh';
const LAST_NAMES = ['Example', 'Mockup', 'Specimen', 'Standin'];

type Ending = keyof typeof STORIES;

/** How old the newest ticket of each status is, and the gap to the next, in hours. */
const AGES: Record<Ending, [newest: number, gap: number]> = {
  pending: [0.2, 2.3],
  open: [31, 1],
  in_progress: [3, 5.1],
  resolved: [9, 13],
  closed: [190, 31],
  archived: [900, 170],
  trash: [60, 140],
};

const AGENTS: Role[] = ['representative', 'manager', 'representative', 'owner', 'manager', 'co-owner'];

interface Cast {
  visitor: ActingCustomer;
  agent: Staff;
  owner: Staff;
}

/** Plays a ticket through the same operations as a real one, each step some minutes after the last. */
async function play(
  tx: Tx,
  { visitor, agent, owner }: Cast,
  story: Story,
  ending: Ending,
  start: Date,
): Promise<void> {
  let time = start;
  const then = at(tx, () => time);
  const wait = (minutes: number): void => void (time = later(time, minutes * MINUTE));
  const { thread = [], priority, tags, note, internal, rating } = story;

  const pictures = story.picture ? [await samplePicture((story.subject.length * 47) % 360)] : [];
  const files = await storeImages(then, pictures, { brandId: visitor.brand.id, field: 'files' });
  const { id } = (
    await createTicket(then, visitor, { ...story, customer: visitor.customer, files, channel: 'kiosk' })
  ).ticket;
  await updateTicket(then, owner, id, { assigned_to: agent.user.id, priority, tags });
  for (const [turn, body] of thread.entries()) {
    wait(8 + (body.length % 30));
    await (turn % 2 === 0
      ? replyAsStaff(then, agent, id, { body, status: ending === 'open' ? 'resolved' : undefined })
      : replyAsCustomer(then, visitor, id, { body }));
  }
  wait(2);
  if (note) await addNote(then, agent, id, note);
  if (internal) await replyAsStaff(then, agent, id, { body: internal, is_internal: true });

  const awaitsTeam = thread.length % 2 === 0 && ACTIVE_STATUSES.includes(ending);
  if (awaitsTeam) return;
  for (const member of [agent, owner]) await markTicket(then, member, id, 'read');
  if (ending === 'in_progress') return;
  await updateTicket(then, owner, id, { status: ending === 'archived' ? 'closed' : ending });
  wait(20);
  if (rating) await rateTicket(then, visitor, id, { rating: rating[0], comment: rating[1] });
  else await dismissRating(then, visitor, id);
  if (ending === 'archived') await updateTicket(then, owner, id, { status: 'archived' });
}

/** A sample history is over, so the relay has none of it left to send. */
export async function markHistorySent({ db }: Tx): Promise<void> {
  await db.update(outbox).set({ state: 'sent', sent_at: sql`${outbox.created_at}`, text: null, link: null });
}

/** Gives a brand its sample history, and returns the customers in it. */
export async function seedTickets(tx: Tx, brand: BrandRow, team: SampleTeam): Promise<Avatar[]> {
  const avatars: Avatar[] = [];
  for (const [index, first] of FIRST_NAMES.split(' ').entries()) {
    avatars.push(
      await rememberAvatar(tx, {
        uuid: randomUUID(),
        name: `${first} ${LAST_NAMES[index % LAST_NAMES.length]}`,
      }),
    );
  }
  const staff = (role: Role = ROLES[0]): Staff => ({ brand, role, user: team[role] });
  const regulars: CustomerRow[] = [];
  for (const avatar of avatars) {
    await noteCame(daysAgo(tx, 93), await ensureCustomer(daysAgo(tx, 93), brand.id, avatar));
    regulars.push(await ensureCustomer(tx, brand.id, avatar));
  }
  await seedHistory(
    tx,
    regulars,
    AGENTS.map((role) => team[role]),
  );

  const oldestFirst = (Object.keys(STORIES) as Ending[])
    .flatMap((ending) =>
      STORIES[ending].map((story, index) => ({
        story,
        ending,
        age: AGES[ending][0] + index * AGES[ending][1],
      })),
    )
    .map((entry, index) => ({
      ...entry,
      avatar: avatars[index % avatars.length],
      agent: staff(AGENTS[index % AGENTS.length]),
    }))
    .toSorted((a, b) => b.age - a.age);
  for (const { story, ending, age, avatar, agent } of oldestFirst) {
    if (!avatar) continue;
    const visitor = { brand, customer: await ensureCustomer(tx, brand.id, avatar) };
    await play(tx, { visitor, agent, owner: staff() }, story, ending, later(tx.clock.now(), -age * HOUR));
  }
  await markHistorySent(tx);
  return avatars;
}
