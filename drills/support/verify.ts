import assert from 'node:assert/strict';
import sharp from 'sharp';
import type { FileLink } from '#contracts/platform/fields.ts';
import { api, download } from './api.ts';
import type { Cast } from './cast.ts';
import type { DeskProcess } from './desk-process.ts';
import type { Relay } from './relay.ts';
import { until } from './stage.ts';
import { pixelsOf, type Workload, type Write } from './workload.ts';

const MARKER = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

function group<T>(entries: [string, T][]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [key, value] of entries) groups.set(key, [...(groups.get(key) ?? []), value]);
  return groups;
}

/** The files of every ticket and reply, by its text. */
async function readMessages(base: string, { token, brandId }: Cast): Promise<Map<string, FileLink[][]>> {
  const found: [string, FileLink[]][] = [];
  for (let page = 1; ; page++) {
    const query = { page, limit: 100 };
    const { tickets } = await api(base, 'GET /brands/:brandId/tickets', {
      token,
      params: { brandId },
      query,
    });
    if (tickets.length === 0) return group(found);
    for (const { id } of tickets) {
      const call = { token, params: { brandId, ticketId: id } };
      const { ticket } = await api(base, 'GET /brands/:brandId/tickets/:ticketId', call);
      const { replies } = await api(base, 'GET /brands/:brandId/tickets/:ticketId/replies', call);
      found.push(
        [ticket.subject, ticket.files],
        ...replies.map(({ body, files }): [string, FileLink[]] => [body, files]),
      );
    }
  }
}

export async function balanceAtTerminal(base: string, { terminal }: Cast, uuid: string): Promise<number> {
  const lines = await terminal.call(base, 'report', [
    ['book', 0, 0],
    ['touch', uuid],
  ]);
  return Number(lines.find(([name]) => name === 'pin')?.[3]);
}

export async function requireHealthy(desk: DeskProcess): Promise<void> {
  const { output } = await desk.command('doctor');
  for (const topic of ['Database', 'Storage', 'Ledger'])
    assert.match(output, new RegExp(`^ok +${topic}`, 'm'));
}

/**
 * Stops the workload, and checks through the API that each acknowledged write is there once, with its file and its
 * IM, that every other is there whole or not at all, and that the ledger balances. Returns what it found, in words.
 */
export async function verifyWrites(
  desk: DeskProcess,
  cast: Cast,
  workload: Workload,
  relays: Relay[],
): Promise<string> {
  await workload.stop();
  const { url } = desk;
  await until(
    'the outbox is empty',
    async () => (await api(url, 'GET /operator/health', cast)).outbox.queued === 0,
  );
  const ims = relays.flatMap(({ sent }) => sent);
  const jobs = ims.flatMap((im) => im.jobs);
  assert.equal(new Set(jobs).size, jobs.length, 'An IM was sent twice');
  const told = group(
    ims.flatMap(({ to, text }) => (text.match(MARKER) ?? []).map((marker): [string, string] => [marker, to])),
  );
  const messages = await readMessages(url, cast);

  async function isThere({ kind, marker, serial }: Write): Promise<boolean> {
    const name = `The ${kind} ${marker}`;
    if (kind === 'payment') {
      const balance = await balanceAtTerminal(url, cast, marker);
      assert(balance === 0 || balance === serial, `${name} of L$${serial} gave L$${balance}`);
      return balance > 0;
    }
    const [[files, ...repeats], readers] = [messages.get(marker) ?? [], told.get(marker) ?? []];
    assert.equal(repeats.length, 0, `${name} is there twice`);
    assert.equal(readers.length > 0, files !== undefined, `${name} and its IM did not go together`);
    assert.equal(new Set(readers).size, readers.length, `${name} was told twice`);
    if (!files) return false;
    const images = await Promise.all(
      files.map(async (file) =>
        sharp(await download(url + file.url))
          .raw()
          .toBuffer(),
      ),
    );
    assert.deepEqual(images, [pixelsOf(serial)], `${name} lacks its image`);
    return true;
  }

  const counts = { ticket: 0, reply: 0, payment: 0, whole: 0, absent: 0 };
  for (const write of workload.writes) {
    const found = await isThere(write);
    assert(found || !write.acknowledged, `The acknowledged ${write.kind} ${write.marker} is lost`);
    counts[write.acknowledged ? write.kind : found ? 'whole' : 'absent']++;
  }
  await requireHealthy(desk);
  return [
    `All ${counts.ticket} tickets, ${counts.reply} replies and ${counts.payment} payments that were acknowledged are there once.`,
    `Of those given up, ${counts.whole} are whole and ${counts.absent} absent.`,
    `${ims.length} IMs went, none twice. The ledger balances.`,
  ].join('\n  ');
}
