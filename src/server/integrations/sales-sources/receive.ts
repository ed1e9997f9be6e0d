import { and, desc, eq, lte, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { SOURCE_LIMITS, type SourceKind } from '#contracts/integrations/sales-sources/rules.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { prepared, preparedByColumns, type Placeholders } from '#server/platform/database/prepared.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { HASH_HEADERS, isSignedWith, sha1 } from './hashes.ts';
import { saleNotices, salesSources, type NoticeRow, type SourceRow } from './schema.ts';

const SHA1_LENGTH = 40;
/** Of a notice that nobody has vouched for. Genuine ones are far smaller. */
const UNVERIFIED_LENGTH = 16_000;

type Arrival = Pick<NoticeRow, 'brand_id' | 'kind' | 'raw' | 'digest' | 'hash' | 'received_at'>;

const selectSource = prepared(($: Placeholders<{ token: string }>, db) =>
  db.select().from(salesSources).where(eq(salesSources.token, $.token)),
);

const insertNotice = preparedByColumns(
  ($: Placeholders<Arrival & Pick<NoticeRow, 'state' | 'forward_at'>>, db) =>
    db.insert(saleNotices).values($).onConflictDoNothing(),
);

/** The Marketplace never sends a notice twice, so one that came before the right salt is kept to be tried with that. */
function keepUnverified(desk: Desk, source: SourceRow, arrival: Arrival): Promise<void> {
  return transact(desk, async (tx) => {
    const { db } = tx;
    await db
      .update(salesSources)
      .set({ wrong_hashes: sql`${salesSources.wrong_hashes} + 1` })
      .where(eq(salesSources.id, source.id));
    await announceBrandChange(tx, source.brand_id, 'sales');
    if (arrival.hash.length !== SHA1_LENGTH || arrival.raw.length > UNVERIFIED_LENGTH) return;
    await insertNotice(tx, { ...arrival, state: 'unverified', forward_at: null });
    const unverified = and(eq(saleNotices.brand_id, source.brand_id), eq(saleNotices.state, 'unverified'));
    const tooOld = db
      .select({ id: saleNotices.id })
      .from(saleNotices)
      .where(unverified)
      .orderBy(desc(saleNotices.id))
      .offset(SOURCE_LIMITS.unverified)
      .limit(1);
    await db.delete(saleNotices).where(and(unverified, lte(saleNotices.id, sql`(${tooOld})`)));
  });
}

/** Verifies and stores a notice, and no more: CasperVend waits three seconds, and holds back all later sales after a refusal. */
export async function receiveNotice(
  desk: Desk,
  kind: SourceKind,
  token: string,
  request: FastifyRequest,
): Promise<void> {
  const [source] = await selectSource(desk, { token });
  if (source?.kind !== kind) throw notFound('No store takes notices at this address.');
  const query = /\?(.*)/s.exec(request.originalUrl)?.[1] ?? '';
  const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  const arrival = {
    brand_id: source.brand_id,
    kind,
    raw: kind === 'marketplace' ? query : body.toString().replaceAll('\0', '\ufffd'),
    digest: sha1(kind === 'marketplace' ? query : body),
    hash: String(request.headers[HASH_HEADERS[kind]] ?? '').trim(),
    received_at: desk.clock.now(),
  };
  if (!source.salt || !isSignedWith(source.salt, arrival)) {
    await keepUnverified(desk, source, arrival);
    throw new Refusal(401, 'wrong_hash', "The hash does not match the salt in this store's settings.");
  }
  await insertNotice(desk, {
    ...arrival,
    state: 'waiting',
    forward_at: source.forward_url ? arrival.received_at : null,
  });
  desk.events.emit({ type: 'notices-due', brandId: source.brand_id });
}
