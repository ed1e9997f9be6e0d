import { and, eq } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import type { SavedReplyFields } from '#contracts/support/saved-replies/routes.ts';
import { updateBrand } from '#server/brands/brand/change-brand.ts';
import { theMember } from '#server/brands/brand/members.ts';
import { members, type BrandRow } from '#server/brands/brand/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { mergeTickets } from '#server/support/merging/merge-tickets.ts';
import { addNote } from '#server/support/notes/write-note.ts';
import { putSavedReply } from '#server/support/saved-replies/queries.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { createTicket } from '#server/support/tickets/create-ticket.ts';
import { selectTickets, type LoadedTicket } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { updateTicket } from '#server/support/tickets/update-ticket.ts';
import { putView } from '#server/support/views/edit-views.ts';
import { at } from './past.ts';
import { markHistorySent, type SampleTeam } from './tickets.ts';

const SAVED_REPLIES: SavedReplyFields[] = [
  {
    name: 'Redelivery sent',
    body: 'Hi [FIRST_NAME], I have sent it again. Look in your Objects folder, and switch Do Not Disturb off first. Thank you for shopping at [BRAND_NAME]!',
    status: 'resolved',
    tags: ['redelivery'],
    redelivers: true,
  },
  {
    name: 'Double purchase refunded',
    body: 'Hi [FIRST_NAME], I found both payments and have refunded one. It will show in your transaction history.',
    status: 'resolved',
    tags: ['refund'],
  },
  {
    name: 'Ask for the transaction',
    body: 'Hi [FIRST_NAME], could you paste the line from your transaction history, with its date and ID? Then I can find the purchase.',
    status: null,
    tags: [],
  },
  {
    name: 'Ask which body',
    body: 'Hi [FIRST_NAME], which mesh body do you wear, and which version? A picture of the problem helps too.',
    status: null,
    tags: ['fit'],
  },
  {
    name: 'HUD needs scripts',
    body: 'Hi [FIRST_NAME], the HUD only works where scripts are allowed. Try it in our store, with a fresh copy from the box.\n\n[AGENT_NAME]',
    status: null,
    tags: ['hud'],
  },
];

/** Turns the brand's history into a queue at work: shared, with snoozes, a merge, a mention and saved answers. */
export async function seedQueues(tx: Tx, fixed: BrandRow, team: SampleTeam): Promise<void> {
  const brand = await updateBrand(tx, fixed, { assignment_mode: 'shared' });
  const staff = (role: Role): Staff => ({ brand, role, user: team[role] });
  const manager = staff('manager');
  const fromNow = (ms: number): Date => later(tx.clock.now(), ms);
  const hoursAgo = (hours: number): Tx => at(tx, () => fromNow(-hours * HOUR));
  const about = async (subject: string): Promise<LoadedTicket> =>
    theRow(
      await selectTickets(tx, and(eq(tickets.brand_id, brand.id), eq(tickets.subject, subject)), {
        order: [],
        limit: 1,
        page: 1,
      }),
    );

  for (const saved of SAVED_REPLIES) await putSavedReply(tx, { brand_id: brand.id, user_id: null }, saved);
  await putView(tx, manager, {
    name: 'Redeliveries',
    filters: { tag: 'redelivery', status: 'active' },
    shared: true,
  });
  await putView(tx, staff('owner'), { name: 'Refunds', filters: { tag: 'refund' }, shared: false });
  await tx.db.update(members).set({ away: true }).where(theMember(brand.id, team['co-owner'].id));

  for (const subject of ['Blogger application', 'Größe passt nicht', 'Can I send an item as a gift?'])
    await updateTicket(hoursAgo(4), manager, (await about(subject)).ticket.id, { assigned_to: null });
  for (const [subject, days] of [
    ['Will there be a fit for male bodies?', 14],
    ['Wedding order for six bridesmaids', 2],
  ] as const)
    await updateTicket(hoursAgo(5), manager, (await about(subject)).ticket.id, {
      snoozed_until: fromNow(days * DAY),
    });

  const { ticket, customer } = await about('Gift card says balance zero');
  const again = await createTicket(
    hoursAgo(8),
    { brand, customer },
    {
      customer,
      channel: 'hud',
      subject: 'Gift card, one more thing',
      body: 'I forgot to say that it was bought at the spring fair.',
    },
  );
  await mergeTickets(hoursAgo(7), manager, again.ticket.id, ticket.id);
  await addNote(hoursAgo(7), manager, ticket.id, `@${team.owner.avatar_name} can you look this card up?`);
  await markHistorySent(tx);
}
