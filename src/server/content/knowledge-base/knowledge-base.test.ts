import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, makeMember } from '#server/testing/factories.ts';

const t = useDesk();

async function makeBase() {
  const brand = await makeBrand(t);
  const { owner } = brand;
  const path = `${brand.path}/knowledge-base`;
  const post = (title: string, more = {}) =>
    owner.post(path, { title, content: '<p>Text</p>', category: 'General', images: [], ...more });
  const categories = async (): Promise<any[]> =>
    (await owner.get(`${path}/categories/manage`)).body.categories;
  return {
    brand,
    owner,
    path,
    post,
    categories,
    add: async (title: string, more = {}) => (await post(title, more)).body.article,
    titles: async (suffix = '', reader = owner) =>
      (await reader.get(path + suffix)).body.articles.map((a: any) => a.title),
    categoryPath: async (name: string) =>
      `${path}/categories/${(await categories()).find((c) => c.name === name).id}`,
  };
}

test('a new brand has the five default categories, which it can reorder and add to', async () => {
  const { owner, path, categories } = await makeBase();
  const names = async () => (await categories()).map(({ name }) => name);
  expect(await names()).toEqual(['Product Info', 'Troubleshooting', 'Policies', 'Procedures', 'General']);
  await owner.patch(`${path}/categories/reorder`, {
    categoryIds: (await categories()).map(({ id }) => id).reverse(),
  });
  await owner.post(`${path}/categories`, { name: ' Sizing ' });
  expect(await names()).toEqual([
    'General',
    'Procedures',
    'Policies',
    'Troubleshooting',
    'Product Info',
    'Sizing',
  ]);
  await t.expectRefusal(409, () => owner.post(`${path}/categories`, { name: 'SIZING' }));
  const { error } = await t.expectRefusal(400, () => owner.post(`${path}/categories`, { name: ' ' }));
  expect(error).toBe('Category name is required');
});

test('a filter that is left blank filters nothing', async () => {
  const { add, titles } = await makeBase();
  await add('Hours');
  for (const blank of [
    '?category=&search=&tags=&active=',
    '/search?q=&limit=',
    '/recent?limit=',
    '/recent',
  ]) {
    expect(await titles(blank)).toEqual(['Hours']);
  }
});

test('articles follow a renamed category, and move to General from a deleted one', async () => {
  const { owner, add, titles, categoryPath } = await makeBase();
  await add('Refunds', { category: 'Policies' });
  await add('Hours');
  const policies = await categoryPath('Policies');
  await owner.put(policies, { name: 'Rules' });
  expect(await titles('?category=Rules')).toEqual(['Refunds']);
  await owner.delete(policies);
  expect(await titles('?category=General')).toEqual(['Hours', 'Refunds']);

  const general = await categoryPath('General');
  await t.expectRefusal(409, () => owner.delete(general));
  await t.expectRefusal(409, () => owner.put(general, { name: 'Other' }));
  await t.expectRefusal(409, () => owner.put(general, { is_active: false }));
});

test('an article needs its three fields and a category that exists, and its tags are tidied', async () => {
  const { add, post } = await makeBase();
  for (const missing of [{ title: ' ' }, { content: '<p></p>' }, { category: undefined }]) {
    expect((await t.expectRefusal(400, () => post('A', missing))).error).toBe(
      'Please fill in all required fields',
    );
  }
  await t.expectRefusal(400, () => post('A', { category: 'Nowhere' }));
  await t.expectRefusal(400, () => post('a'.repeat(201)));
  await t.expectRefusal(400, () => post('A', { tags: [7] }));
  expect((await add('A', { tags: [' hud ', '', 'HUD', 'mesh, alpha'] })).tags).toEqual([
    'hud',
    'mesh',
    'alpha',
  ]);
});

test('search folds case and accents, reads no markup, and puts titles first', async () => {
  const { add, titles } = await makeBase();
  await add('Opening hours', {
    content: '<p>Ask about <strong>redelivery</strong>: 100% free</p>',
    tags: ['Store'],
  });
  await add('Redelivery of café set', { tags: ['hud'] });
  await add('ドレスが届きません');
  const search = (q: string) => titles(`/search?q=${encodeURIComponent(q)}`);
  expect(await search('redeliv')).toEqual(['Redelivery of café set', 'Opening hours']);
  expect(await search('CAFE hud')).toEqual(['Redelivery of café set']);
  expect(await search('届き')).toEqual(['ドレスが届きません']);
  expect(await search('%')).toEqual(['Opening hours']);
  expect(await search('strong')).toEqual([]);
  expect(await titles('/search?limit=1')).toEqual(['Opening hours']);
  expect(await titles('?tags=store,nothing')).toEqual(['Opening hours']);
  expect(await titles('?search=caf')).toEqual(['Redelivery of café set']);
});

test('a representative reads only what is in use, by every route', async () => {
  const { brand, owner, path, add, titles, categoryPath } = await makeBase();
  const agent = await makeMember(t, brand, 'representative');
  await add('Live', { tags: ['shown'] });
  const draft = await add('Draft', { tags: ['hidden'] });
  const shelved = await add('Shelved', { category: 'Policies', tags: ['hidden'] });
  await owner.put(`${path}/${draft.id}`, { is_active: false });
  await owner.put(await categoryPath('Policies'), { is_active: false });

  for (const suffix of ['', '/search', '/recent']) expect(await titles(suffix, agent)).toEqual(['Live']);
  expect(await titles('?active=false', agent)).toEqual([]);
  expect((await agent.get(`${path}/tags`)).body.tags).toEqual(['shown']);
  expect((await agent.get(`${path}/categories`)).body.categories).toContainEqual({
    name: 'General',
    count: 1,
  });
  for (const { id } of [draft, shelved]) await t.expectRefusal(404, () => agent.get(`${path}/${id}`));
  expect(await titles()).toEqual(['Shelved', 'Live', 'Draft']);

  await owner.delete(await categoryPath('Policies'));
  expect(await titles('', agent)).toEqual(['Live']);
  await owner.patch(`${path}/toggle`, { enabled: false });
  expect(await titles('', agent)).toEqual([]);
  expect(await titles()).toHaveLength(3);
});

test('articles are ordered within their category, and an edit makes one recent', async () => {
  const { owner, path, add, titles } = await makeBase();
  const [a, b, other] = [await add('A'), await add('B'), await add('Other', { category: 'Policies' })];
  const reorder = (...articles: any[]) =>
    owner.patch(`${path}/reorder`, { category: 'General', articleIds: articles.map(({ id }) => id) });
  await reorder(b, a);
  await t.expectRefusal(400, () => reorder(other, a));
  t.clock.advance(MINUTE);
  await owner.put(`${path}/${a.id}`, { title: 'A2' });
  expect(await titles()).toEqual(['Other', 'B', 'A2']);
  expect(await titles('/recent?limit=1')).toEqual(['A2']);
});

test("another brand's articles and categories are out of reach", async () => {
  const [{ owner, path }, other] = [await makeBase(), await makeBase()];
  const article = `${path}/${(await other.add('Secret')).id}`;
  const category = `${path}/categories/${(await other.categories())[0].id}`;
  await t.expectRefusal(404, () => owner.get(article));
  for (const url of [article, category]) {
    await t.expectRefusal(404, () => owner.put(url, { is_active: false }));
    await t.expectRefusal(404, () => owner.delete(url));
  }
});

test("an article's images are signed as it is read, survive a save, and go with it", async () => {
  const { owner, path, add } = await makeBase();
  const { image_url } = (await owner.post(`${path}/upload-image`, form({ image: await makeImage() }))).body;
  const { id } = await add('Layers', { content: `<img src="${image_url}">` });
  const statusOf = async (url: string) => (await t.client().get(url)).status;
  expect(await statusOf(image_url.split('?')[0])).toBe(404);

  t.clock.advance(48 * HOUR);
  await t.sweep();
  const { article } = (await owner.get(`${path}/${id}`)).body;
  const { content } = (await owner.put(`${path}/${id}`, article)).body.article;
  const fresh = content.match(/src="([^"]+)"/)[1].replace('&amp;', '&');
  expect([await statusOf(image_url), await statusOf(fresh)]).toEqual([404, 200]);
  await owner.delete(`${path}/${id}`);
  expect(await statusOf(fresh)).toBe(404);
});
