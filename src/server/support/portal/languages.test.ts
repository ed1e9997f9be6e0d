import { expect, test } from 'vitest';
import { CUSTOMER_TEMPLATES, DEFAULT_TEMPLATES } from '#contracts/brands/templates/placeholders.ts';
import { PSEUDO } from '#contracts/platform/languages.ts';
import { defaultTemplate } from '#server/brands/templates/default-template.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { say } from '#server/platform/languages/say.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage } from '#server/testing/factories.ts';
import { noteLanguage } from '../customers/language.ts';
import { createCustomerLink } from '../customers/links.ts';
import { makeReply, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

const asking = (language: string) => ({ 'accept-language': language });

test.each([
  ['pt-BR,pt;q=0.9,en;q=0.8', 'pt'],
  ['nl, en;q=0.5, DE-at;q=0.7', 'de'],
  ['ja;q=0, fr;q=0.1', 'fr'],
  ['nl', undefined],
  ['*', undefined],
  [';q=x,,', undefined],
])('Accept-Language: %s', (header, language) => {
  expect(browserLanguage({ headers: asking(header) })).toBe(language);
});

test("plurals follow each language's rules", () => {
  expect([1, 3, 5, 21].map((count) => say('ru', 'portal.found', { count }))).toEqual([
    'Найден 1 ответ',
    'Найдено 3 ответа',
    'Найдено 5 ответов',
    'Найден 21 ответ',
  ]);
});

test('the English templates are those that the team is shown', () => {
  for (const type of CUSTOMER_TEMPLATES) expect(defaultTemplate(type, 'en')).toBe(DEFAULT_TEMPLATES[type]);
});

test("an IM is in the customer's choice, else the browser's language, else the viewer's", async () => {
  const brand = await makeBrand(t);
  const { path, customer } = await makeTicket(t, brand);
  const choose = (language: unknown) =>
    customer.put(`${brand.path}/customer-tickets/preferences`, { language });
  const nextIm = async () => (await makeReply(brand.owner, path), (await t.imsTo(customer.uuid)).at(-1));

  expect(await nextIm()).toContain('replied to your ticket');
  await noteLanguage(t.desk, customer.row, { viewer_language: 'fr' });
  expect(await nextIm()).toContain('a répondu');
  const code = new URL(await createCustomerLink(t.desk, customer.row, 'relay')).searchParams.get('code');
  const open = (language: string) =>
    ok(t.client().get(`/api/customer-token-by-code?code=${code}`, asking(language)));
  expect(await open('nl')).toMatchObject({ language: null, viewer_language: 'fr' });
  expect(await nextIm()).toContain('a répondu');
  await open('de-DE');
  expect(await nextIm()).toContain('geantwortet');
  expect(await ok(choose('ja'))).toMatchObject({ language: 'ja', ims_stopped: false });
  expect(await nextIm()).toContain('回答がありました');
  await t.expectRefusal(400, () => choose('nl'));
  await ok(choose(null));
  expect(await nextIm()).toContain('geantwortet');
});

test("a template is the brand's version, else the brand's own, else ours in that language", async () => {
  const brand = await makeBrand(t, 'Finch');
  const { id, path, customer } = await makeTicket(t, brand);
  await ok(customer.put(`${brand.path}/customer-tickets/preferences`, { language: 'de' }));
  const templates = `${brand.path}/inworld-notifications/templates`;
  const saveOwn = (im_template: string) =>
    ok(brand.owner.post(templates, { template_type: 'new_reply', im_template }));
  const saveVersion = (im_template: string) =>
    brand.owner.put(`${templates}/new_reply/versions/de`, { im_template });
  const nextIm = async () => (
    await makeReply(brand.owner, path),
    (await t.imsTo(customer.uuid)).at(-1)!.split('\n')[0]
  );

  await saveOwn(DEFAULT_TEMPLATES.new_reply);
  expect(await nextIm()).toContain('geantwortet');
  await saveOwn('News on #[TICKET_ID]');
  expect(await nextIm()).toBe(`Finch: News on #${id}`);
  await t.expectRefusal(400, () => saveVersion('[NUMMER]'));
  await ok(saveVersion('Neues zu #[TICKET_ID]'));
  expect(await nextIm()).toBe(`Finch: Neues zu #${id}`);
  expect((await ok(saveVersion(''))).versions).toEqual({});
  expect(await nextIm()).toBe(`Finch: News on #${id}`);
});

test('every refusal that a customer meets is in their language, and says what it says in English', async () => {
  const brand = await makeBrand(t);
  const { customer, portal, path } = await makeTicket(t, brand);
  await makeReply(brand.owner, path);
  const closed = await makeTicket(t, brand, { customer, status: 'closed' });
  const tickets = `${brand.path}/customer-tickets`;
  const valid = { subject: '件名', description: '内容' };
  const fake = new File(['text'], '写真');
  const images = await Promise.all([1, 2, 3, 4].map((n) => makeImage(`${n}.png`)));
  const calls: [string, string, unknown?][] = [
    ['POST', tickets, {}],
    ['POST', tickets, { ...valid, subject: ' ' }],
    ['POST', tickets, { subject: '件名' }],
    ['POST', tickets, { ...valid, description: 'あ'.repeat(2001) }],
    ['POST', tickets, { ...valid, email: 'no' }],
    ['POST', tickets, { ...valid, subject: `e${'\u0301'.repeat(40)}` }],
    ['POST', tickets, { ...valid, purchase_id: 999_999 }],
    ['POST', tickets, { ...valid, topic_id: 999_999 }],
    ['POST', tickets, form({ ...valid, files: fake })],
    ['POST', tickets, form({ ...valid, files: images })],
    ['POST', tickets, form({ ...valid, files: new File([new Uint8Array(11 << 20)], '写真') })],
    ['GET', `${tickets}/999999`],
    ['PATCH', portal, { body: '内容' }],
    ['POST', `${portal}/replies`, { body: '' }],
    ['POST', `${portal}/rate`, { rating: 5 }],
    ['POST', `${portal}/rate`, { rating: 9 }],
    ['POST', `${closed.portal}/replies`, { body: '内容' }],
    ['POST', `${brand.path}/customer-purchases/999999/redeliver`],
    ['GET', `${brand.path}/customer-redeliveries`],
    ['GET', '/api/brands/999999/customer-tickets'],
    ['GET', '/api/brands/999999/landing-page'],
    ['GET', '/api/customer-token-by-code?code=spent'],
    ['POST', `${brand.path}/request-link`, { avatar: '名前' }],
    ['POST', `${brand.path}/request-link`, { avatar: 'Sample Nobody' }],
  ];
  for (const [method, url, body] of calls) {
    const { body: refusal } = await customer.send(method, url, body, asking(PSEUDO));
    expect([refusal.error, ...(refusal.details ?? [])].join(), `${method} ${url}`).toMatch(/^[^a-z]+$/i);
    expect(refusal.error, `${method} ${url}`).not.toBe(say(PSEUDO, 'refusal.other'));
  }

  await ok(customer.put(`${tickets}/preferences`, { language: 'ja' }));
  const refused = (body: object) => t.expectRefusal(400, () => customer.post(tickets, body, asking('de')));
  expect(await refused({ ...valid, subject: 'あ'.repeat(201) })).toMatchObject({
    error: '「件名」は200文字以内で入力してください',
    field: 'subject',
  });
  expect((await refused({ ...valid, purchase_id: 'x' })).error).toBe(say('ja', 'refusal.other'));
  const ofStaff = await brand.owner.post(`${closed.path}/replies`, { message: 'Late' }, asking('ja'));
  expect(ofStaff.body.error).toBe('This ticket has been closed and no further replies can be added.');
});

test("a ticket's language is detected, can be corrected, and filters the list", async () => {
  const brand = await makeBrand(t);
  const texts = {
    en: 'I bought the Aurora dress and did not get it',
    es: 'Compré dos veces el mismo producto',
    pt: 'Não recebi o vestido que comprei ontem',
    de: 'Das Kleid ist nicht angekommen, siehe https://example.com/the-order-of-the-dress',
    fr: "Je n'ai pas reçu ma robe",
    it: 'Ho comprato due volte la gonna',
    ru: 'Платье не пришло',
    ja: 'Aurora Dress のHUDが動きません',
  };
  const listed = async (language: string) =>
    ok(brand.owner.get(`${brand.path}/tickets?language=${language}`));
  for (const body of Object.values(texts)) await makeTicket(t, brand, { subject: '?', body });
  for (const [language, body] of Object.entries(texts))
    expect(await listed(language)).toMatchObject({ total: 1, tickets: [{ body, language }] });

  const dutch = await makeTicket(t, brand, { subject: 'Jurk', body: 'Ik heb de jurk niet ontvangen' });
  expect((await ok(brand.owner.get(dutch.path))).ticket.language).toBeNull();
  await t.expectRefusal(400, () => brand.owner.patch(`${dutch.path}/quick-update`, { language: 'nl' }));
  await ok(brand.owner.patch(`${dutch.path}/quick-update`, { language: 'de' }));
  await makeReply(brand.owner, dutch.path);
  expect((await listed('de')).total).toBe(2);
});

test("an FAQ is read in its version, else in the brand's own words, and a version keeps its images", async () => {
  const brand = await makeBrand(t);
  const faqs = `${brand.path}/faqs`;
  const { faq } = await ok(brand.owner.post(faqs, { question: 'Demo?', answer: '<p>Yes</p>' }));
  const { image_url } = await ok(
    brand.owner.post(`${faqs}/upload-image`, form({ image: await makeImage() })),
  );
  const save = (body: object) => brand.owner.put(`${faqs}/${faq.id}/versions/de`, body);
  const read = async (language: string, by = t.client()) =>
    (await ok(by.get(faqs, asking(language)))).faqs[0];

  await t.expectRefusal(400, () => save({ question: 'Gibt es eine Demo?', answer: '' }));
  await t.expectRefusal(400, () => save({ question: '', answer: 'Ja' }));
  await ok(
    save({ question: 'Gibt es eine Demo?', answer: `<p onclick="x()">Ja</p><img src="${image_url}">` }),
  );
  await t.expectRefusal(409, () => save({ question: 'Anders', answer: 'Ja', previous: { question: '' } }));
  expect(await read('de')).toMatchObject({
    question: 'Gibt es eine Demo?',
    images: [image_url],
    versions: {},
  });
  expect((await read('de')).answer).not.toContain('onclick');
  expect(await read('fr')).toMatchObject({ question: 'Demo?' });
  expect(await read('de', brand.owner)).toMatchObject({
    question: 'Demo?',
    versions: { de: { question: 'Gibt es eine Demo?' } },
  });

  await ok(brand.owner.put(`${faqs}/${faq.id}`, { answer: `<img src="${image_url}">` }));
  await ok(brand.owner.put(`${faqs}/${faq.id}`, { answer: 'Yes' }));
  expect((await t.client().get(image_url)).status).toBe(200);
  await ok(save({ question: '', answer: '' }));
  expect((await t.client().get(image_url)).status).toBe(404);
});

test('articles and saved replies carry their versions to the team', async () => {
  const { owner, path } = await makeBrand(t);
  const { article } = await ok(
    owner.post(`${path}/knowledge-base`, { title: 'Sizes', content: 'Small', category: 'General' }),
  );
  const { image_url } = await ok(
    owner.post(`${path}/knowledge-base/upload-image`, form({ image: await makeImage() })),
  );
  const at = `${path}/knowledge-base/${article.id}`;
  await ok(owner.put(`${at}/versions/ja`, { title: 'サイズ', content: `<p>小</p><img src="${image_url}">` }));
  expect((await ok(owner.get(at))).article.versions.ja).toMatchObject({
    title: 'サイズ',
    content: expect.stringContaining('signature='),
  });

  const { saved_reply } = await ok(owner.post(`${path}/saved-replies`, { name: 'Sent', body: 'Sent again' }));
  const reply = `${path}/saved-replies/${saved_reply.id}`;
  await ok(owner.put(`${reply}/versions/es`, { body: 'Reenviado, [FIRST_NAME]' }));
  const edited = await ok(owner.put(reply, { name: 'Sent', body: 'Sent once more' }));
  expect(edited.saved_reply.versions).toEqual({ es: { body: 'Reenviado, [FIRST_NAME]' } });
});

test('a reply to many tickets gives each the version in its language', async () => {
  const brand = await makeBrand(t);
  const tickets = [
    await makeTicket(t, brand, { subject: '件名', body: 'ドレスが届きません' }),
    await makeTicket(t, brand),
  ];
  const reply = {
    ids: tickets.map(({ id }) => id),
    message: 'Sent',
    versions: { ja: { body: '#[TICKET_ID] 送付済み' } },
  };
  await ok(brand.owner.post(`${brand.path}/tickets/bulk-reply`, reply));
  const bodies = tickets.map(async ({ path }) => (await ok(brand.owner.get(path))).replies[0].body);
  expect(await Promise.all(bodies)).toEqual([`#${tickets[0]!.id} 送付済み`, 'Sent']);
});

test('a ticket that the team opens is signed and announced in the language of its customer', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  await ok(customer.put(`${brand.path}/customer-tickets/preferences`, { language: 'de' }));
  const { ticket } = await ok(
    brand.owner.post(`${brand.path}/tickets`, {
      customer_uuid: customer.uuid,
      subject: 'Kleid',
      body: 'Text',
    }),
  );
  expect(ticket.body).toContain('im Namen von');
  expect(await t.imsTo(customer.uuid)).toEqual([expect.stringContaining('für dich angelegt')]);
});

test("an image that is opened after its link has expired says so in the browser's language", async () => {
  const { status, body } = await t.client().get(`/api/files/${'0'.repeat(32)}`, asking('ja'));
  expect([status, body.error]).toEqual([404, expect.stringContaining('有効期限')]);
});
