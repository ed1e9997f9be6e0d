import { expect, test } from 'vitest';
import { HOUR } from '#contracts/platform/time.ts';
import { makeTeam, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeImage } from '#server/testing/factories.ts';

const t = useDesk();

type Team = Awaited<ReturnType<typeof makeTeam>>;
type Fields = Record<string, unknown>;

/** A shared record: where it is saved, its fields at first, and how to read it. Each has a text to clash on. */
interface Shared {
  path: string;
  method?: string;
  fields: Fields;
  text: string;
  read: () => Promise<Fields>;
}

const made =
  (tail: string, name: string, fields: Fields, text: string, list = tail) =>
  async ({ owner, brand }: Team): Promise<Shared> => {
    const { id } = (await ok(owner.post(`${brand.path}/${tail}`, fields)))[name];
    const read = async () =>
      Object.values<any>(await ok(owner.get(`${brand.path}/${list}`)))[0].find((one: any) => one.id === id);
    return { path: `${brand.path}/${tail}/${id}`, fields, text, read };
  };

const RECORDS: Record<string, (team: Team) => Promise<Shared>> = {
  'an FAQ': made('faqs', 'faq', { question: 'Sample', answer: '<p>Sample</p>' }, 'question'),
  'an article': made(
    'knowledge-base',
    'article',
    { title: 'Sample', content: '<p>Sample</p>', category: 'General' },
    'title',
  ),
  'a category': made(
    'knowledge-base/categories',
    'category',
    { name: 'Sample' },
    'name',
    'knowledge-base/categories/manage',
  ),
  'a saved reply': made('saved-replies', 'saved_reply', { name: 'Sample', body: 'Sample' }, 'body'),
  'a view': made('views', 'view', { name: 'Sample', filters: { tag: 'sample' }, shared: true }, 'name'),
  'a standing note': async ({ owner, brand }) => {
    const { customer, path } = await makeTicket(t, brand);
    const read = async () => (await ok(owner.get(path))).customer;
    return { path: `${brand.path}/customers/${customer.uuid}/note`, fields: {}, text: 'note', read };
  },
  'the profile': async ({ owner, brand }) => {
    const read = async () => (await ok(owner.get(brand.path))).brand;
    return { path: `${brand.path}/profile`, fields: {}, text: 'custom_message', read };
  },
  'a template': async ({ owner, brand }) => {
    const path = `${brand.path}/inworld-notifications/templates`;
    const fields = { template_type: 'new_reply' };
    const read = async () =>
      (await ok(owner.get(path))).templates.find((one: any) => one.template_type === 'new_reply');
    return { path, method: 'POST', fields, text: 'notecard_template', read };
  },
};

test.each(Object.entries(RECORDS))(
  '%s: a second edit of one text is refused until it has seen the first',
  async (_, make) => {
    const team = await makeTeam(t);
    const { path, method = 'PUT', fields, text, read } = await make(team);
    const atFirst = (await read())[text];
    const save = (value: string, seen: unknown) =>
      team.owner.send(method, path, { ...fields, [text]: value, previous: { [text]: seen } });

    await ok(save('First', atFirst));
    await ok(save('First', atFirst));
    expect(await t.expectRefusal(409, () => save('Second', atFirst))).toMatchObject({
      code: 'edit_clash',
      current: { [text]: 'First' },
    });
    await ok(save('Second', 'First'));
    expect((await read())[text]).toBe('Second');
  },
);

test("an edit of one field leaves a colleague's edit of another", async () => {
  const team = await makeTeam(t);
  const { owner, manager, brand } = team;
  const { path, fields, read } = await RECORDS['a saved reply']!(team);
  await ok(manager.put(path, { ...fields, body: 'Reworded' }));
  await ok(owner.put(path, { ...fields, tags: ['sample'], previous: { tags: [] } }));
  expect(await read()).toMatchObject({ body: 'Reworded', tags: ['sample'] });

  const faq = await RECORDS['an FAQ']!(team);
  await ok(manager.put(faq.path, { answer: '<p>Reworded</p>' }));
  await ok(owner.put(faq.path, { question: 'Asked', previous: { question: 'Sample' } }));
  expect(await faq.read()).toMatchObject({ question: 'Asked', answer: '<p>Reworded</p>' });

  const ask = (field: string) =>
    ok(
      owner.put(`${brand.path}/form-fields`, {
        form_fields: { [field]: 'optional' },
        previous: { [field]: null },
      }),
    );
  await ask('product');
  expect((await ask('order_id')).form_fields).toEqual({ product: 'optional', order_id: 'optional' });
});

test("an article's picture is no clash, though its address has been signed anew", async () => {
  const { owner, brand } = await makeTeam(t);
  const articles = `${brand.path}/knowledge-base`;
  const { image_url } = await ok(owner.post(`${articles}/upload-image`, form({ image: await makeImage() })));
  const { article } = await ok(
    owner.post(articles, { title: 'Sample', category: 'General', content: `<img src="${image_url}">` }),
  );
  const path = `${articles}/${article.id}`;
  t.clock.advance(20 * HOUR);
  expect((await ok(owner.get(path))).article.content).not.toBe(article.content);
  await ok(owner.put(path, { content: '<p>Text</p>', previous: { content: article.content } }));
});
