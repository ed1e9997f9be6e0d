import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { createBrand } from '#server/brands/brand/create-brand.ts';
import { rememberAvatar } from '#server/grid/avatars/queries.ts';
import { startSession } from '#server/identity/auth/sessions.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { api } from '../support/api.ts';
import { assemble, backstage, populate, type Cast } from '../support/cast.ts';
import type { DeskProcess } from '../support/desk-process.ts';
import { inflate } from '../support/inflate.ts';
import { GRID_PACE, runRelay, type Relay } from '../support/relay.ts';
import type { Stage } from '../support/stage.ts';

export const PILE = `a${'\u0301'.repeat(32_000)}`;

export interface Neighbour {
  token: string;
  brandId: number;
}

/** A large brand that does the awkward things, and its neighbour. */
export interface Scene {
  url: string;
  isShort: boolean;
  busy: Cast;
  neighbour: Neighbour;
  relay: Relay;
  /** What the desk's process holds now. */
  memoryMb: () => number;
  /** Its thread has 20 piles of accents, as a version with no limit on them stored. */
  piledTicketId: number;
  /** The busy brand's customer with the most tickets. */
  regularUuid: string;
  /** Progressive and with full colour, which takes the most memory. */
  hugeJpeg: Buffer;
}

async function addNeighbour(desk: Desk): Promise<Neighbour> {
  const user = await ensureUser(
    desk,
    await rememberAvatar(desk, { uuid: randomUUID(), name: 'Neighbour Sample' }),
  );
  const brandId = await transact(desk, (tx) =>
    createBrand(tx, user, { name: 'Sample Neighbour', description: '' }),
  );
  return { brandId, token: await startSession(desk, user.id, 'drill') };
}

async function enlarge(desk: Desk, tickets: number): Promise<Pick<Scene, 'piledTicketId' | 'regularUuid'>> {
  await inflate(desk, tickets);
  const { rows } = await desk.db.execute<{ piledTicketId: number; regularUuid: string }>(sql`
    select min(tickets.id) as "piledTicketId", avatar_uuid as "regularUuid"
    from tickets join customers on customers.id = customer_id
    where tickets.brand_id = (select min(id) from brands) and status = 'open' group by avatar_uuid order by count(*) desc limit 1`);
  const found = theRow(rows);
  await desk.db.execute(sql`
    insert into replies select (jsonb_populate_record(replies,
      jsonb_build_object('id', nextval(pg_get_serial_sequence('replies', 'id')), 'ticket_id', ${found.piledTicketId}::int, 'body', ${PILE}::text))).*
    from replies limit 20`);
  return found;
}

let hugeJpeg: Promise<Buffer> | undefined;

export async function setScene(stage: Stage, desk: DeskProcess): Promise<Scene> {
  const { url } = desk;
  const side = stage.isShort ? 3000 : 7000;
  hugeJpeg ??= sharp({ create: { width: side, height: side, channels: 3, background: 'teal' } })
    .jpeg({ progressive: true, chromaSubsampling: '4:4:4' })
    .toBuffer();
  await populate(desk);
  const prepared = await backstage(desk, async (back) => ({
    ...(await enlarge(back, stage.isShort ? 300 : 10_000)),
    neighbour: await addNeighbour(back),
  }));
  await desk.start();
  const busy = await assemble(url);
  await api(url, 'PUT /operator/vip', { ...busy, body: { brand_id: prepared.neighbour.brandId, vip: true } });
  const relay = runRelay(await busy.pair('relay'), () => url, GRID_PACE);
  stage.defer(relay.stop);
  return {
    url,
    isShort: stage.isShort,
    busy,
    relay,
    memoryMb: () => desk.memoryMb('VmRSS'),
    hugeJpeg: await hugeJpeg,
    ...prepared,
  };
}
