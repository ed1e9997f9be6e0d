import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderTemplate } from '#contracts/brands/templates/placeholders.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { previewOf } from '#contracts/platform/links.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { mergeJobs } from '#server/grid/outbox/merge.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, type TestBrand } from '#server/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, ok } from './testing/factories.ts';
const t = useDesk();

const PAGE = 'https://shop.example.com/manuals/willow-skirt';

/** A viewer's own patterns for a link, and for one that hides behind a label. */
const linksIn = (im: string) => im.match(/https?:\/\/\S+/g) ?? [];
const DISGUISED = /\[(https?|secondlife):\/\/\S+[ \t]+[^\]]+\]/i;

const saveTemplate = (brand: TestBrand, template_type: string, im_template: string) =>
  brand.owner.post(`${brand.path}/inworld-notifications/templates`, { template_type, im_template });

async function sentTo(uuid: string) {
  const jobs = await t.db.select().from(outbox).where(eq(outbox.avatar_uuid, uuid)).orderBy(outbox.id);
  return mergeJobs(jobs).map(({ text }) => text);
}

test('a link in a reply arrives whole, wherever the preview ends', async () => {
  const brand = await makeBrand(t);
  const { path, customer } = await makeTicket(t, brand);
  const replies = [`${'a '.repeat(40)}${PAGE} and so on`, `See ${PAGE}`, `${PAGE}、よろしく`];
  for (const reply of replies) await makeReply(brand.owner, path, reply);
  expect((await t.imsTo(customer.uuid)).map((im) => linksIn(im)[0])).toEqual([PAGE, PAGE, PAGE]);
});

test('whatever a template and a reply hold, the IM fits, and each link is whole and undisguised', () => {
  const DIRECT_LINK = 'https://desk.example/customer-short?code=0123456789';
  const words = fc.constantFrom(`${PAGE} `, `[${PAGE} Open] `, '[', '届きません', 'word ', `${PAGE}。`, '"');
  const templates = fc.constantFrom(
    '"[FULL_MESSAGE]"',
    '[[MESSAGE]] at [DIRECT_LINK]!',
    '[DIRECT_LINK] [FULL_MESSAGE] [FULL_MESSAGE]',
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 80, size: 'max' }), templates, (parts, template) => {
      const reply = parts.join('').trim();
      const im = renderTemplate(template, {
        BRAND_NAME: 'Sample',
        DIRECT_LINK,
        MESSAGE: previewOf(reply, 100),
        FULL_MESSAGE: reply,
      });
      expect(byteLength(im)).toBeLessThanOrEqual(LIMITS.imBytes);
      expect(im).not.toMatch(DISGUISED);
      expect(linksIn(im).filter((link) => link !== PAGE)).toEqual([DIRECT_LINK]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('[FULL_MESSAGE] is as much as fits, and what follows it stays', async () => {
  const brand = await makeBrand(t);
  const { path, customer } = await makeTicket(t, brand);
  await ok(saveTemplate(brand, 'new_reply', '[full_message] Answer at [DIRECT_LINK] please'));
  for (const length of [500, 2000]) await makeReply(brand.owner, path, 'x'.repeat(length));
  const [whole, cut] = await t.imsTo(customer.uuid);
  expect(whole).toContain(` ${'x'.repeat(500)} Answer at http`);
  expect(cut).toMatch(/x… Answer at http\S+ please$/);
  expect(byteLength(cut!)).toBeGreaterThan(LIMITS.imBytes - 5);
  expect(
    (await t.expectRefusal(400, () => saveTemplate(brand, 'new_reply', 'Hi [first_name]'))).error,
  ).toContain('[first_name]');
});

test('two IMs sent as one share a link, unless it is part of a sentence', async () => {
  const brand = await makeBrand(t);
  const resolve = async () => {
    const { path, customer } = await makeTicket(t, brand);
    await makeReply(brand.owner, path, 'Done', { status: 'resolved' });
    return sentTo(customer.uuid);
  };
  expect((await resolve()).map(linksIn)).toMatchObject([{ length: 1 }]);
  await ok(saveTemplate(brand, 'new_reply', 'click [DIRECT_LINK] to answer'));
  expect(await resolve()).toEqual([expect.stringMatching(/click http\S+ to answer\n.*Resolved/)]);
});

test("a subject or a brand's name never becomes viewer markup", async () => {
  const brand = await makeBrand(t, '[https://other.example Shop] <nolink>');
  await makeTicket(t, brand, { subject: '[https://other.example/login Open this ticket]' });
  const [im] = await t.imsTo(brand.owner.uuid);
  expect(im).toContain('https://other.example/login Open this ticket');
  expect(im).not.toMatch(DISGUISED);
  expect(im).not.toContain('<nolink>');
});

test('placeholders are filled wherever staff write, however they are typed', async () => {
  const { brand, owner } = await makeTeam(t);
  const customer = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Buyer Sample') });
  const create = (description: string) =>
    owner.post(`${brand.path}/tickets`, {
      customer_uuid: customer.uuid,
      subject: 'For [FIRST_NAME]',
      description,
    });
  await t.expectRefusal(400, () => create('This is #[TICKET_ID]'));
  const { ticket } = await ok(create('Hi [FIRST_NAME]'));
  expect(ticket).toMatchObject({ subject: 'For Buyer', body: expect.stringMatching(/^Hi Buyer\n/) });
  expect(await t.imsTo(customer.uuid)).toEqual([
    expect.stringContaining(`${owner.name} opened ticket #${ticket.id} for you: For Buyer\nhttp`),
  ]);

  const path = `${brand.path}/tickets/${ticket.id}`;
  const toMany = (message: string) =>
    owner.post(`${brand.path}/tickets/bulk-reply`, { ids: [ticket.id], message });
  await t.expectRefusal(400, () => toMany('Hi [frist_name]'));
  await ok(toMany('Hi [first_name]'));
  await makeReply(owner, path, 'Hi ［First Name］, rez the [BOXED] one');
  await ok(owner.patch((await makeReply(owner, path)).path, { message: 'About #[TICKET_ID]' }));
  await makeReply(customer, `${brand.path}/customer-tickets/${ticket.id}`, '[AGENT_NAME]');
  await ok(owner.post(`${path}/internal-notes`, { noteText: 'Ask [FIRST_NAME]' }));
  expect(await ok(owner.get(path))).toMatchObject({
    replies: ['Hi Buyer', 'Hi Buyer, rez the [BOXED] one', `About #${ticket.id}`, '[AGENT_NAME]'].map(
      (body) => ({ body }),
    ),
    notes: [{ note_text: 'Ask Buyer' }],
  });
});

test("with a brand's IMs off, no answer promises one", async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  await ok(brand.owner.put(`${brand.path}/inworld-notifications/settings`, { inworld_im_enabled: false }));
  expect((await ok(t.client().get(`${brand.path}/landing-page`))).brand.sends_ims).toBe(false);
  expect(
    (await ok(customer.put(`${brand.path}/customer-tickets/preferences`, { ims_stopped: false }))).message,
  ).toBe('Answers will wait for you here.');
  expect((await ok(brand.owner.post(`${brand.path}/test-ticket`))).message).toContain('IMs are off');
});
