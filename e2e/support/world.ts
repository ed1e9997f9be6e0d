import { expect } from '@playwright/test';

export const PASSWORD = 'Velvet-Kiosk-7';

export interface Avatar {
  uuid: string;
  name: string;
}
export type World = ReturnType<typeof createWorld>;
export type Staff = Awaited<ReturnType<World['signUp']>>;
export type Brand = Awaited<ReturnType<World['brand']>>;

let serial = 0;

/** Sets scenes up the way people would: through the API and the simulated grid, with no shortcut to a session. */
export function createWorld(url: string) {
  /** Calls the API, and fails unless it succeeds. `path` is relative to /api. */
  async function call(method: string, path: string, body?: unknown, token?: string): Promise<any> {
    const json = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        ...(json && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: json ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    expect(response.ok, `${method} ${path}: ${text}`).toBe(true);
    return JSON.parse(text);
  }
  const callerWith = (token: string) => (method: string, path: string, body?: unknown) =>
    call(method, path, body, token);

  const inbox = async ({ uuid }: Avatar): Promise<{ kind: string; text: string; url?: string }[]> =>
    (await call('GET', `/sandbox/avatars/${uuid}/inbox`)).messages;

  /** Acts, then waits for a message that the avatar did not have before. */
  async function messageAfter(avatar: Avatar, matching: RegExp, act: () => Promise<unknown>) {
    const seen = (await inbox(avatar)).length;
    await act();
    const find = async () =>
      (await inbox(avatar)).slice(seen).find(({ text, url }) => matching.test(`${text} ${url}`));
    await expect
      .poll(find, { message: `a message like ${matching}`, timeout: 30_000, intervals: [50] })
      .toBeTruthy();
    return (await find())!;
  }

  const codeAfter = async (avatar: Avatar, act: () => Promise<unknown>) =>
    /\b\d{6}\b/.exec((await messageAfter(avatar, /code is \d{6}/, act)).text)![0];

  const avatar = (firstName = 'Sample'): Promise<Avatar> =>
    call('POST', '/sandbox/avatars', { name: `${firstName} Tester${++serial}` });

  async function signUp(who?: Avatar | string) {
    const self = typeof who === 'object' ? who : await avatar(who);
    const avatarName = self.name;
    const code = await codeAfter(self, () => call('POST', '/send-code', { avatarName }));
    const proof = await call('POST', '/verify-code', { avatarName, code });
    const { user, token } = await call(
      'POST',
      '/setup-password',
      { avatarName, password: PASSWORD },
      proof.token,
    );
    const storage = { token, user: JSON.stringify(user) };
    return { ...self, id: user.id as number, token: token as string, storage, call: callerWith(token) };
  }

  const payTerminal = (who: Avatar, amount_l: number) =>
    call('POST', '/sandbox/terminal/pay', { avatar_uuid: who.uuid, amount_l });

  /** Has a brand's owner pay the terminal for a year of a plan, and buy it. */
  async function subscribe(
    owner: Avatar & { call: ReturnType<typeof callerWith> },
    brandId: number,
    plan: string,
  ) {
    const { id, price } = (await call('GET', '/subscriptions/plans')).plans.find(
      ({ name }: any) => name === plan,
    );
    await payTerminal(owner, 12 * price);
    const order = { tier_id: id, payment_period: '1_year', balance_source: 'personal' };
    await owner.call('POST', `/subscriptions/${brandId}/subscribe`, order);
    const { notifications } = await owner.call('GET', '/notifications');
    await owner.call('POST', '/notifications/dismiss', {
      ids: notifications.map((notice: any) => notice.id),
    });
  }

  /**
   * A new brand with its owner and a kiosk. `api` starts its routes, and `desk` and `portal` its pages. With no
   * `plan` it stays on its trial.
   */
  async function brand(name = `Sample Store ${++serial}`, { plan = 'Pro' }: { plan?: string | null } = {}) {
    const owner = await signUp('Owner');
    const { id } = (await owner.call('POST', '/brands', { name })).brand as { id: number };
    const { hud_secret } = await owner.call('GET', `/brands/${id}/hud-secret`);
    const [kiosk] = await Promise.all([
      call('POST', '/sandbox/kiosks', { owner_uuid: owner.uuid, brand_id: id, hud_secret }),
      plan && subscribe(owner, id, plan),
    ]);
    const paths = { api: `/brands/${id}`, desk: `/dashboard/brands/${id}`, portal: `/brands/${id}` };
    return { id, name, owner, kioskId: kiosk.id as string, ...paths };
  }

  async function member(
    of: { api: string; owner: { call: ReturnType<typeof callerWith> } },
    role: string,
    who?: Awaited<ReturnType<typeof signUp>>,
  ) {
    const user = who ?? (await signUp(role.replace('-', '')));
    await of.owner.call('POST', `${of.api}/invite`, { customer_uuid: user.uuid, role });
    const [{ id }] = (await user.call('GET', '/invitations')).invitations;
    await call('POST', `/invitations/${id}/accept-by-uuid`, { uuid: user.uuid });
    return user;
  }

  /** Touches the kiosk, and returns the link that it gives. */
  async function touchKiosk(at: { kioskId: string }, who: Avatar) {
    const touch = () => call('POST', `/sandbox/objects/${at.kioskId}/touch`, { avatar_uuid: who.uuid });
    return (await messageAfter(who, /customer-short/, touch)).url!;
  }

  /** A customer who is signed in at a brand. One avatar may open five tickets an hour. */
  async function customer(at: { id: number; kioskId: string }, who?: Avatar) {
    const self = who ?? (await avatar('Customer'));
    const code = new URL(await touchKiosk(at, self)).searchParams.get('code');
    const { token } = await call('GET', `/customer-token-by-code?code=${code}`);
    const fileTicket = async (
      subject: string,
      description = 'Sample ticket text.',
    ): Promise<{ id: number }> =>
      (await call('POST', `/brands/${at.id}/customer-tickets`, { subject, description }, token)).ticket;
    return { ...self, storage: { [`customerToken:${at.id}`]: token }, call: callerWith(token), fileTicket };
  }

  return {
    call,
    inbox,
    messageAfter,
    codeAfter,
    avatar,
    signUp,
    payTerminal,
    brand,
    member,
    touchKiosk,
    customer,
  };
}
