import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { LIMITS } from '#contracts/platform/limits.ts';
import { api, send } from '../support/api.ts';
import { logIn, signInAtKiosk } from '../support/cast.ts';
import { until } from '../support/stage.ts';
import { PILE, type Scene } from './scene.ts';

export interface Input {
  name: string;
  run: (scene: Scene) => Promise<unknown>;
  /** A login waits for the same threads. */
  watchesLogin?: true;
  /** The embedded database answers nobody while it is read. */
  takesSnapshot?: true;
  /** The neighbour's IM is queued after it, and not in its midst. */
  fillsOutbox?: true;
}

const asOwner = ({ busy }: Scene): { token: string; params: { brandId: number } } => ({
  token: busy.token,
  params: { brandId: busy.brandId },
});

async function times(count: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done++) await work();
}

async function longCharacters(scene: Scene): Promise<void> {
  const { url, busy, piledTicketId: ticketId } = scene;
  const at = { token: busy.token, params: { brandId: busy.brandId, ticketId } };
  const reply = async (message: string): Promise<number> =>
    (await api(url, 'POST /brands/:brandId/tickets/:ticketId/replies', { ...at, body: { message } })).reply
      .id;
  await times(20, () => assert.rejects(reply(PILE), { status: 400 }));
  // As many accents as a reply may hold.
  await times(20, () => reply(`a${'\u0301\u0323'.repeat(LIMITS.characterParts / 2)}`.repeat(1000)));
  const params = { ...at.params, replyId: await reply('Sample') };
  await api(url, 'PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId', {
    ...at,
    params,
    body: { body: 'Edited' },
  });
}

function nestedArticle(scene: Scene): Promise<unknown> {
  const content = '<ul>'.repeat(38).padEnd(LIMITS.richText - 3, '<li>a');
  const body = { title: 'Sample', category: 'General', content };
  return api(scene.url, 'POST /brands/:brandId/knowledge-base', { ...asOwner(scene), body });
}

async function openWithImage({ url, busy }: Scene, image: Buffer): Promise<void> {
  const token = await signInAtKiosk(url, busy, randomUUID());
  const body = { subject: 'Sample', description: 'Sample' };
  await api(url, 'POST /brands/:brandId/customer-tickets', {
    token,
    params: { brandId: busy.brandId },
    body,
    image,
  });
}

async function stalledUploads(scene: Scene): Promise<void> {
  const { url, busy, neighbour } = scene;
  const token = await signInAtKiosk(url, busy, randomUUID());
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=b' };
  const start = Buffer.alloc(256 * 1024);
  let refused = 0;
  const stalled = Array.from({ length: 32 }, () => {
    const upload = request(`${url}/api/brands/${busy.brandId}/customer-tickets`, { method: 'POST', headers });
    upload.on('response', () => refused++).on('error', () => {});
    upload.write('--b\r\nContent-Disposition: form-data; name="files"; filename="sample.png"\r\n\r\n');
    upload.write(start);
    return upload;
  });
  try {
    await until('the customer has used up their share', () => refused >= 16);
    const image = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await openWithImage(scene, image);
    const body = { customer_uuid: busy.uuid, subject: 'Sample', description: 'Sample' };
    await api(url, 'POST /brands/:brandId/tickets', {
      token: neighbour.token,
      params: { brandId: neighbour.brandId },
      body,
      image,
    });
    await sleep(scene.isShort ? 0 : 1000);
  } finally {
    for (const upload of stalled) upload.destroy();
  }
}

async function inBulk(
  scene: Scene,
  act: (ids: number[]) => Promise<{ results: { success: boolean }[] }>,
): Promise<void> {
  const query = { limit: 100, status: 'active' };
  const { tickets } = await api(scene.url, 'GET /brands/:brandId/tickets', { ...asOwner(scene), query });
  const { results } = await act(tickets.map(({ id }) => id));
  assert.equal(results.filter(({ success }) => success).length, scene.isShort ? tickets.length : 100);
}

async function download({ url, busy }: Scene, path: string): Promise<void> {
  const headers = { authorization: `Bearer ${busy.token}` };
  await (
    await send(`${url}/api/brands/${busy.brandId}/${path}`, { headers })
  ).body?.pipeTo(new WritableStream());
}

async function backUp({ url, busy }: Scene): Promise<void> {
  await api(url, 'POST /operator/backups', busy);
  await until('the backup is made', async () => {
    await sleep(200);
    const { backups, under_way, failure } = await api(url, 'GET /operator/backups', busy);
    assert.equal(failure, null);
    return backups.length > 0 && !under_way;
  });
}

async function removeMember({ url, busy }: Scene): Promise<unknown> {
  const params = { brandId: busy.brandId, userId: (await logIn(url, 'representative')).id };
  return api(url, 'DELETE /brands/:brandId/members/:userId', { token: busy.token, params });
}

export const INPUTS: Input[] = [
  { name: 'Piles of accents, and an edit', run: longCharacters },
  { name: 'An article of nested lists', run: (scene) => times(3, () => nestedArticle(scene)) },
  {
    name: 'Four huge JPEGs at once',
    watchesLogin: true,
    run: (scene) => Promise.all([1, 2, 3, 4].map(() => openWithImage(scene, scene.hugeJpeg))),
  },
  { name: '32 stalled uploads', run: stalledUploads },
  {
    name: 'A bulk change of 100',
    run: (scene) =>
      inBulk(scene, (ids) =>
        api(scene.url, 'POST /brands/:brandId/tickets/bulk', {
          ...asOwner(scene),
          body: { action: 'update', ids, changes: { priority: 'high' } },
        }),
      ),
  },
  { name: 'A CSV export', run: (scene) => download(scene, 'tickets/export.csv') },
  { name: 'An archive export', run: (scene) => download(scene, 'export.zip') },
  { name: 'A backup', takesSnapshot: true, run: backUp },
  {
    name: 'A bulk reply: 100 IMs queued',
    fillsOutbox: true,
    run: (scene) =>
      inBulk(scene, (ids) =>
        api(scene.url, 'POST /brands/:brandId/tickets/bulk-reply', {
          ...asOwner(scene),
          body: { ids, message: 'Sample' },
        }),
      ),
  },
  {
    name: 'An erasure',
    run: ({ url, busy, regularUuid: uuid }) =>
      api(url, 'DELETE /brands/:brandId/customers/:uuid', {
        token: busy.token,
        params: { brandId: busy.brandId, uuid },
      }),
  },
  { name: "Handing on a leaver's tickets", run: removeMember },
];
