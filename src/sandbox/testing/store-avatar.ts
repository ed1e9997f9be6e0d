import { onTestFinished } from 'vitest';
import { SECOND } from '#contracts/platform/time.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import type { GridAvatar } from '../grid/grid.ts';
import { GridViewer, type Sent } from '../grid/viewer.ts';
import { runStoreAvatar } from '../run-store-avatar.ts';
import { attachGrid } from './grid.ts';

/** A brand whose avatar is logged in and paired, on a grid with a relay. */
export async function openStoreWithAvatar(t: TestDesk, { takesIms = true } = {}) {
  const w = await attachGrid(t);
  const brand = await makeBrand(t, 'Sample Store');
  const { owner, path } = brand;
  if (takesIms) await ok(owner.patch(`${path}/channel-settings`, { im_tickets_enabled: true }));
  const { code } = await ok(owner.post(`${path}/pairing-codes`, { kind: 'store_avatar' }));
  const account = w.grid.addAvatar('Sample Support');
  const viewer = new GridViewer(w.grid, account);
  const disk = { text: undefined as string | undefined };
  const start = async () => {
    const running = await runStoreAvatar(t.desk, w.grid, viewer, code, {
      read: async () => disk.text,
      write: async (text) => void (disk.text = text),
    });
    const ended = running.ended.catch((error: Error) => error.message);
    onTestFinished(() => running.stop());
    await w.runFor(SECOND);
    return { ...running, ended };
  };
  const send = async (from: GridAvatar, sent: Sent) => {
    await viewer.receive(from, sent);
    await w.runFor(2 * SECOND);
  };
  const tickets = async (): Promise<any[]> =>
    (await ok(owner.get(`${path}/tickets?status=all`))).tickets.toSorted((a: any, b: any) => a.id - b.id);
  return {
    w,
    brand,
    account,
    viewer,
    disk,
    start,
    send,
    tickets,
    program: await start(),
    shopper: w.grid.addAvatar('Sample Shopper'),
    im: (from: GridAvatar, text: string) => send(from, { kind: 'im', text }),
    thread: async ({ id, body }: any): Promise<string[]> => [
      body,
      ...(await ok(owner.get(`${path}/tickets/${id}/replies`))).replies.map((reply: any) => reply.body),
    ],
    reply: (ticket: any, message: string, more = {}) =>
      ok(owner.post(`${path}/tickets/${ticket.id}/replies`, { message, ...more })),
    setStatus: (ticket: any, status: string) =>
      ok(owner.patch(`${path}/tickets/${ticket.id}/quick-update`, { status })),
    status: async () => (await ok(owner.get(`${path}/store-avatar`))).avatar,
    /** What the avatar, rather than an object, has sent to someone. */
    said: ({ inbox }: GridAvatar) => inbox.filter(({ from }) => from === account.name),
    setOnline(online: boolean) {
      w.grid.setOnline(account, online);
      if (!online) viewer.kick();
    },
    /** Follows a link, and returns the customer's client. */
    follow: async (url = '') =>
      t.client((await ok(t.client().get(`/api/customer-token-by-code${new URL(url).search}`))).token),
  };
}
