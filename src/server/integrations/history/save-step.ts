import { atLeast } from '#contracts/platform/roles.ts';
import { lockBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { inSavepoint, transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { forbidden, Refusal } from '#server/platform/refusal.ts';
import {
  addToCard,
  ensurePastCustomers,
  type PastCustomer,
} from '#server/support/customers/past-customers.ts';
import type { Change, Entry, Warn } from '../history-entries/entries.ts';
import { addMarks, knownMarks, takenRecords } from '../history-entries/marks.ts';
import { importMarks } from '../history-entries/schema.ts';
import type { ImportRow } from '../imports/schema.ts';
import { commitStep, planAnew, type StepCounts } from '../imports/steps.ts';
import { addTickets, readyTicket, type ReadyTicket } from './add-tickets.ts';
import { digestOfRecord, isContent } from './records.ts';
import { changeSetting, isSetting } from './replaced.ts';

/** Entries of one kind, which commit together. */
export interface Step {
  entries: Entry[];
  last_line: number;
  progress: number;
  plansAnew: boolean;
}

export async function actorOf(tx: Tx, { brand_id, user_id }: ImportRow): Promise<ActingMember> {
  const brand = await lockBrand(tx, brand_id);
  const member = (await teamOf(tx, brand_id)).find(({ user }) => user.id === user_id);
  if (!member || !atLeast(member.role, 'co-owner'))
    throw forbidden('Whoever started this import is no longer an owner or a co-owner.');
  return { brand, user: member.user, role: member.role };
}

export async function saveStep(
  desk: Desk,
  file: ImportRow,
  { entries, plansAnew, ...place }: Step,
): Promise<void> {
  const { id: import_id, brand_id } = file;
  const counts: StepCounts = { added: 0, known: 0, problems: [] };
  const warning =
    ({ line, cells, within }: Entry): Warn =>
    (given) => {
      const reason = within ? `${within}: ${given}` : given;
      // Each holds the whole row, and a long thread can lack thousands of images.
      if (!counts.problems.some((said) => said.line === line && said.reason === reason))
        counts.problems.push({ line, cells, reason });
    };
  const orRejected = <T>(entry: Entry, work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      warning(entry)(error.message);
      return undefined;
    });

  const known = await knownMarks(
    desk,
    brand_id,
    entries.map(({ mark }) => mark),
  );
  const tickets: [Entry, ReadyTicket][] = [];
  const customers: [Entry, PastCustomer][] = [];
  const changes: [Entry, Change][] = [];
  const take = async <T>(into: [Entry, T][], entry: Entry, reading: Promise<T>): Promise<void> => {
    const read = await orRejected(entry, reading);
    if (read) into.push([entry, read]);
  };
  for (const entry of entries) {
    const warn = warning(entry);
    if (known.has(entry.mark)) counts.known += Number(entry.kind === 'ticket' || isContent(entry.kind));
    else if (entry.kind === 'ticket') await take(tickets, entry, entry.read(warn).then(readyTicket));
    else if (entry.kind === 'customer') await take(customers, entry, entry.read(warn));
    else await take(changes, entry, entry.read(warn));
  }

  const markFor = ({ mark, kind }: Entry, record_id?: number | void): typeof importMarks.$inferInsert => ({
    brand_id,
    import_id,
    mark,
    kind,
    record_id: record_id ?? null,
  });
  await transact(desk, async (outer) => {
    // The brand's lock comes before the import's, as it does when someone stops the import.
    const actor = changes.length > 0 ? await actorOf(outer, file) : undefined;
    await commitStep(outer, file, place, async (tx) => {
      // A step that a power cut takes back is simply done again, and the import's last commit waits for the disk.
      await tx.db.execute('set local synchronous_commit = off');
      if (plansAnew) await planAnew(tx);
      if (tickets.length > 0) {
        const ids = await addTickets(
          tx,
          brand_id,
          tickets.map(([, ticket]) => ticket),
        );
        await addMarks(
          tx,
          tickets.map(([entry], at) => markFor(entry, ids[at])),
        );
        counts.added += ids.length;
      }
      if (customers.length > 0) {
        const rowOf = await ensurePastCustomers(
          tx,
          brand_id,
          customers.map(([, past]) => past),
        );
        for (const [, past] of customers) await addToCard(tx, rowOf(past), past);
        await addMarks(
          tx,
          customers.map(([entry, past]) => markFor(entry, rowOf(past).id)),
        );
      }
      for (const [entry, change] of changes) {
        const apply = async (inner: Tx): Promise<void> => {
          const taken = isSetting(entry.kind) ? await takenRecords(inner, import_id, entry.kind) : [];
          const make = async (): ReturnType<Change> => actor && change(inner, actor, taken);
          if (isSetting(entry.kind)) {
            await addMarks(inner, [
              { ...markFor(entry), ...(await changeSetting(inner, brand_id, entry.kind, make)) },
            ]);
            return;
          }
          const id = await make();
          const digest = id && isContent(entry.kind) ? await digestOfRecord(inner, entry.kind, id) : null;
          await addMarks(inner, [{ ...markFor(entry, id), digest }]);
          if (digest) counts.added++;
        };
        await orRejected(entry, inSavepoint(tx, apply));
      }
      return counts;
    });
  });
}
