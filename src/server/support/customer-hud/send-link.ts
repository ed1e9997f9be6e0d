import { z } from 'zod';
import { asViewerText, cutToBytes } from '#contracts/grid/outbox/im.ts';
import { id, integer } from '#contracts/platform/fields.ts';
import { firstSpoken, type Locale } from '#contracts/platform/languages.ts';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { KITS } from '#server/grid/devices/scripts.ts';
import { isRelayOnline, queueIm, relayOffline } from '#server/grid/outbox/outbox.ts';
import { decodeLines, readLine, uuidField, type Line } from '#server/grid/protocol/lines.ts';
import { mayHoldRequest } from '#server/grid/protocol/shards.ts';
import { resetAllowances, spendOrRefuse, type Allowance } from '#server/platform/allowances/allowances.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { phrase, say } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { languageOf } from '../customers/language.ts';
import { createCustomerLink } from '../customers/links.ts';
import { ensureCustomer, findCustomer } from '../customers/queries.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { requireMayIm } from '../customers/strangers.ts';
import { customerHudUses } from './schema.ts';

const NAME_BYTES = 150;

/** Anyone can ask in any avatar's name. The last two keep made-up requests from crowding out other IMs. */
const allowancesFor = (brandId: number, uuid: string): Allowance[] => [
  { key: `hud-link:${uuid}:${brandId}`, max: 3, windowMs: HOUR },
  { key: `hud-link:${uuid}`, max: 10, windowMs: HOUR },
  { key: `hud-links:${brandId}`, max: 20, windowMs: 10 * MINUTE },
  { key: 'hud-links', max: 150, windowMs: 10 * MINUTE },
];

/** A refusal rolls back what was spent before it. */
function spendAllowances(desk: Desk, brandId: number, uuid: string): Promise<void> {
  return transact(desk, async (tx) => {
    for (const allowance of allowancesFor(brandId, uuid)) {
      await spendOrRefuse(tx, allowance, (minutes) => phrase('refusal.tooManyHudLinks', { minutes }));
    }
  });
}

/** A HUD is believed about nothing, so a new customer's name comes from the relay. */
async function customerFor(desk: Desk, brandId: number, uuid: string): Promise<CustomerRow> {
  const known = await findCustomer(desk, brandId, uuid);
  if (known) return known;
  return ensureCustomer(desk, brandId, await requireAvatar(desk, uuid, 'avatar', brandId));
}

/** The viewer's language is kept only once the link is opened, which shows that it was the avatar who asked. */
async function queueLink(
  desk: Desk,
  brand: BrandRow,
  uuid: string,
  viewer: Locale | undefined,
): Promise<void> {
  const customer = await customerFor(desk, brand.id, uuid);
  const language = languageOf({ ...customer, viewer_language: viewer ?? customer.viewer_language });
  await transact(desk, async (tx) => {
    await requireMayIm(tx, brand, uuid);
    const link = await createCustomerLink(tx, customer, 'relay', undefined, 'hud');
    await queueIm(tx, {
      brandId: brand.id,
      to: uuid,
      text: say(language, 'im.hudLink', { brand: brand.name }),
      link: viewer && viewer !== 'en' ? `${link}&viewer=${viewer}` : link,
    });
    await tx.db
      .insert(customerHudUses)
      .values({ brand_id: brand.id, first_used_at: tx.clock.now() })
      .onConflictDoNothing();
  });
}

const linkRequest = z.tuple([integer(0), id, uuidField, z.string().optional()]);

/** The link goes by IM to the avatar that was named, never to whoever asked. */
async function answerHud(
  desk: Desk,
  [version, brandId, uuid]: z.output<typeof linkRequest>,
  viewer: Locale | undefined,
  shard: string | undefined,
): Promise<Line[]> {
  if (version < KITS['customer-hud'].oldestVersion) {
    throw new Refusal(403, 'old_version', phrase('object.oldHud'));
  }
  const brand = await requireBrand(desk, brandId);
  if (!(await isRelayOnline(desk))) throw relayOffline();
  await spendAllowances(desk, brand.id, uuid);
  const sending = queueLink(desk, brand, uuid, viewer);
  // Where a held request would keep the relay from looking the wearer up, the answer does not wait for that.
  if (mayHoldRequest(shard)) await sending;
  else
    sending.catch(
      (err: unknown) => err instanceof Refusal || desk.log.error({ err }, "A HUD's link was not sent"),
    );
  return [
    [
      'ok',
      say(viewer ?? 'en', 'object.onItsWay', { brand: cutToBytes(asViewerText(brand.name), NAME_BYTES) }),
    ],
  ];
}

/** Anyone can ask in any avatar's name, so the answer is in the viewer's language and never the customer's own. */
export async function sendHudLink(desk: Desk, body: string, shard: string | undefined): Promise<Line[]> {
  const request = readLine(decodeLines(body), 'link', linkRequest);
  const viewer = firstSpoken([request[3] ?? '']);
  return answerHud(desk, request, viewer, shard).catch((error: unknown) => {
    throw error instanceof Refusal && viewer
      ? new Refusal(error.status, error.code, error.inLanguage(viewer))
      : error;
  });
}

/** For an erasure. */
export function forgetHudRequests(tx: Tx, { avatar_uuid }: CustomerRow): Promise<void> {
  return resetAllowances(tx, `hud-link:${avatar_uuid}`);
}
