import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import type { Role } from '#contracts/platform/roles.ts';
import { createBrand } from '#server/brands/brand/create-brand.ts';
import { members } from '#server/brands/brand/schema.ts';
import { rememberAvatar } from '#server/grid/avatars/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { hashNewPassword } from '#server/identity/auth/passwords.ts';
import { users } from '#server/identity/auth/schema.ts';
import { startSession } from '#server/identity/auth/sessions.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ensureCustomer, findCustomer } from '#server/support/customers/queries.ts';
import type { LinkSource } from '#server/support/customers/schema.ts';
import { startCustomerSession } from '#server/support/customers/sessions.ts';
import type { TestDesk } from './desk.ts';

export const PASSWORD = 'Velvet-Kiosk-7';
let passwordHash: Promise<string> | undefined;
let serial = 0;

/** An avatar whose name the relay has resolved. */
export function makeAvatar(t: TestDesk, name = `Sample Avatar${++serial}`) {
  return rememberAvatar(t.desk, { uuid: randomUUID(), name });
}

/** A client that is signed in as this user. Call it again after moving the clock past a session's week. */
export async function signIn(t: TestDesk, user: { id: number }) {
  return t.client(await startSession(t.desk, user.id, 'Test browser'));
}

export async function makeUser(t: TestDesk, name?: string) {
  const avatar = await makeAvatar(t, name);
  const row = await ensureUser(t.desk, avatar);
  const password_hash = await (passwordHash ??= hashNewPassword(PASSWORD, 'password'));
  await t.db.update(users).set({ password_hash }).where(eq(users.id, row.id));
  return { ...avatar, id: row.id, row, ...(await signIn(t, row)) };
}
export type TestUser = Awaited<ReturnType<typeof makeUser>>;

/** `deeds` reads the operator's log, newest first. */
export async function makeOperator(t: TestDesk) {
  const user = await makeUser(t);
  await t.db.update(users).set({ is_operator: true }).where(eq(users.id, user.id));
  const deeds = async () => (await user.get('/operator/log')).body.acts.map((act: any) => act.deed);
  return Object.assign(user, { deeds });
}

/** A brand with its owner. `path` starts the addresses of its routes. */
export async function makeBrand(t: TestDesk, name = `Sample Brand ${++serial}`) {
  const owner = await makeUser(t);
  const id = await transact(t.desk, (tx) => createBrand(tx, owner.row, { name, description: '' }));
  return { id, name, owner, path: `/api/brands/${id}` };
}
export type TestBrand = Awaited<ReturnType<typeof makeBrand>>;

export async function makeMember(t: TestDesk, brand: { id: number }, role: Role, who?: TestUser) {
  const user = who ?? (await makeUser(t));
  await t.db.insert(members).values({ brand_id: brand.id, user_id: user.id, role, joined_at: t.clock.now() });
  return user;
}

/** A customer who is signed in at a brand. Pass an avatar to sign the same one in again. */
export async function makeCustomer(
  t: TestDesk,
  brand: { id: number },
  { avatar, linkSource = 'kiosk' }: { avatar?: { uuid: string; name: string }; linkSource?: LinkSource } = {},
) {
  const { uuid, name } = avatar ?? (await makeAvatar(t));
  const row = await ensureCustomer(t.desk, brand.id, { uuid, name });
  const client = t.client(await startCustomerSession(t.desk, row, linkSource));
  return { uuid, name, row: (await findCustomer(t.desk, brand.id, uuid))!, ...client };
}
export type TestCustomer = Awaited<ReturnType<typeof makeCustomer>>;

/** Counts a relay as heard from just now. It takes no jobs, so read them with `imsTo`, and look up known avatars only. */
export async function markRelayOnline(t: TestDesk) {
  const times = { paired_at: t.clock.now(), last_seen_at: t.clock.now() };
  await t.db.insert(devices).values({ kind: 'relay', owner_uuid: randomUUID(), key: randomUUID(), ...times });
}

/** The access code in the last message that waits for an avatar. */
export async function lastCode(t: TestDesk, uuid: string) {
  return (await t.imsTo(uuid)).at(-1)!.match(/\b\d{6}\b/)![0];
}

export async function makeImage(name = 'sample.png', { width = 8, height = 8, alpha = 1 } = {}) {
  const image = sharp({
    create: { width, height, channels: 4, background: { r: 20, g: 160, b: 150, alpha } },
  });
  const format = /\.jpe?g$/i.test(name) ? 'jpeg' : 'png';
  return new File([new Uint8Array(await image.toFormat(format).toBuffer())], name, {
    type: `image/${format}`,
  });
}
