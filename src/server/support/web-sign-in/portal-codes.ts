import { asTypedPlainly, isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { normalized } from '#contracts/platform/words.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { knownAvatar, type Avatar } from '#server/grid/avatars/queries.ts';
import { noSuchCode, redeemCode, sendWordedCode, type CodeRequest } from '#server/identity/auth/codes.ts';
import { resetAllowances, spendOrRefuse, type Allowance } from '#server/platform/allowances/allowances.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { phrase, say } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { noteLanguage } from '../customers/language.ts';
import { ensureCustomer } from '../customers/queries.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { startCustomerSession } from '../customers/sessions.ts';
import { requireMayIm } from '../customers/strangers.ts';

/** Anyone can ask in any avatar's name. The last keeps these within the IMs that the relay reserves for codes. */
const allowancesFor = (brandId: number, uuid: string): Allowance[] => [
  { key: `portal-code:${uuid}:${brandId}`, max: 5, windowMs: HOUR },
  { key: `portal-code:${uuid}`, max: 10, windowMs: HOUR },
  { key: `portal-codes:${brandId}`, max: 20, windowMs: 10 * MINUTE },
  { key: 'portal-codes', max: 50, windowMs: 10 * MINUTE },
];

/** Its tries are counted apart, so that wrong ones here cannot keep a member from logging in. */
const codeFor = (brand: BrandRow, { uuid }: Avatar): CodeRequest => ({
  avatarUuid: uuid,
  purpose: `portal:${brand.id}`,
  asker: `portal:${brand.id}`,
});

async function requireWebSignIn(desk: Desk, brandId: number): Promise<BrandRow> {
  const brand = await requireBrand(desk, brandId);
  if (!brand.web_sign_in_enabled) throw new Refusal(403, 'web_sign_in_off', phrase('refusal.noWebSignIn'));
  return brand;
}

/** The brand learns nothing of the avatar until the code is used. */
export async function sendPortalCode(
  desk: Desk,
  brandId: number,
  typed: string,
  language: Locale,
): Promise<Avatar> {
  const brand = await requireWebSignIn(desk, brandId);
  const avatar = await requireAvatar(desk, typed, 'avatar', brand.id);
  await transact(desk, async (tx) => {
    for (const allowance of allowancesFor(brand.id, avatar.uuid)) {
      await spendOrRefuse(tx, allowance, (minutes) => phrase('refusal.tooManyCodes', { minutes }));
    }
    await requireMayIm(tx, brand, avatar.uuid);
    await sendWordedCode(tx, codeFor(brand, avatar), (code) =>
      say(language, 'im.portalCode', { code, brand: brand.name }),
    );
  });
  return avatar;
}

/** Returns a customer's token. */
export async function redeemPortalCode(
  desk: Desk,
  brandId: number,
  typed: string,
  code: string,
  browser_language?: Locale,
): Promise<string> {
  const brand = await requireWebSignIn(desk, brandId);
  const plain = asTypedPlainly(typed);
  const avatar = await knownAvatar(desk, isUuid(plain) ? plain : (toUsername(plain) ?? ''));
  if (!avatar) throw noSuchCode();
  await redeemCode(desk, codeFor(brand, avatar), normalized(code, 'NFKC').replace(/\s/g, ''));
  return transact(desk, async (tx) => {
    const customer = await noteLanguage(tx, await ensureCustomer(tx, brand.id, avatar), { browser_language });
    return startCustomerSession(tx, customer, 'relay', 'web');
  });
}

/** For an erasure. */
export function forgetPortalCodes(tx: Tx, { avatar_uuid }: CustomerRow): Promise<void> {
  return resetAllowances(tx, `portal-code:${avatar_uuid}`);
}
