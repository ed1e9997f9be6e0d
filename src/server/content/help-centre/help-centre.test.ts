import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, type TestBrand } from '#server/testing/factories.ts';
import { answerWords } from '../answer-index/schema.ts';
import { sweepTallies } from './tallies.ts';

const t = useDesk();

const addFaq = async ({ owner, path }: TestBrand, question: string, answer = 'Sample') =>
  (await ok(owner.post(`${path}/faqs`, { question, answer }))).faq;
const addArticle = async ({ owner, path }: TestBrand, fields: object) =>
  (await ok(owner.post(`${path}/knowledge-base`, { content: 'Sample', category: 'General', ...fields })))
    .article;
const find = async ({ path }: TestBrand, search: string, language = '') =>
  (await ok(t.client().get(`${path}/answers?${new URLSearchParams({ search, language })}`))).answers.map(
    ({ title }: any) => title,
  );

describe('search', () => {
  const MISSING = "I didn't get my item";
  const HUD = 'How do I use the colour HUD?';
  const SIZES = 'Sizes for mesh bodies';
  let brand: TestBrand;
  beforeAll(async () => {
    brand = await makeBrand(t);
    const faq = await addFaq(brand, MISSING, 'Visit the terminal for a delivery, or read the notecard.');
    await addFaq(brand, HUD, 'Wear it and click a swatch.');
    await addArticle(brand, { title: SIZES, content: 'Our dresses are rigged.', is_public: true });
    const translate = (language: string, question: string) =>
      ok(
        brand.owner.put(`${brand.path}/faqs/${faq.id}/versions/${language}`, { question, answer: 'Sample' }),
      );
    await translate('de', 'Meine Kleider wurden nicht geliefert');
    await translate('ja', '商品が届きません');
    await translate('ru', 'Платье не пришло');
  });

  test.each([
    ['never arrived', [MISSING]],
    ['didnt get dress', [MISSING]],
    ['DIDN’T GET my order!!', [MISSING]],
    ['arrived never', [MISSING]],
    ['deliveries', [MISSING]],
    ['hud colours', [HUD]],
    ['clicking swatches', [HUD]],
    ['ＨＵＤ', [HUD]],
    ['how', [HUD]],
    ['swat', [HUD]],
    ['body sizing', [SIZES]],
    ['dress', [SIZES]],
    ['gift cards', []],
    ["'); & | ! :* \\", []],
  ])('%s', async (search, titles) => expect(await find(brand, search)).toEqual(titles));

  test.each([
    ['de', 'Kleid', 'Meine Kleider wurden nicht geliefert'],
    ['de', 'never arrived', 'Meine Kleider wurden nicht geliefert'],
    ['ja', '商品が届かない', '商品が届きません'],
    ['ru', 'платья', 'Платье не пришло'],
    ['fr', "l'item", MISSING],
  ])('in %s, %s', async (language, search, title) =>
    expect(await find(brand, search, language)).toEqual([title]),
  );

  test("takes the brand's own synonyms, and refuses to overwrite a colleague's", async () => {
    const path = `${brand.path}/answers/synonyms`;
    const previous = await ok(brand.owner.get(path));
    expect(await find(brand, 'remote controls')).toEqual([]);
    await ok(brand.owner.put(path, { synonyms: [['HUD', 'remote control']], previous }));
    expect(await find(brand, 'remote controls')).toEqual([HUD]);
    await t.expectRefusal(409, () => brand.owner.put(path, { synonyms: [], previous }));
    await t.expectRefusal(400, () => brand.owner.put(path, { synonyms: [['alone']] }));
  });

  test('finds FAQs that were stored without their words', async () => {
    await t.db.delete(answerWords);
    expect(await find(brand, 'swatch')).toEqual([HUD]);
  });
});

describe('nothing private is public', () => {
  test.each([
    ['by default', {}, undefined],
    ['once it is made private', { is_public: true }, (id: number) => ['put', `/${id}`, { is_public: false }]],
    ['while it is inactive', { is_public: true, is_active: false }, undefined],
    ['with the knowledge base off', { is_public: true }, () => ['patch', '/toggle', { enabled: false }]],
    [
      'in an inactive category',
      { is_public: true },
      (_id: number, category: number) => ['put', `/categories/${category}`, { is_active: false }],
    ],
  ] as const)('an article %s', async (_name, fields, hide: any) => {
    const brand = await makeBrand(t);
    const base = `${brand.path}/knowledge-base`;
    const { category } = await ok(brand.owner.post(`${base}/categories`, { name: 'Team' }));
    const { id } = await addArticle(brand, { title: 'Discount codes', category: 'Team', ...fields });
    if (hide) {
      expect(await find(brand, 'discount')).toHaveLength(1);
      const [method, tail, body] = hide(id, category.id);
      await ok((brand.owner as any)[method](base + tail, body));
    }
    expect(await find(brand, 'discount')).toEqual([]);
    expect(await ok(t.client().get(`${brand.path}/articles`))).toEqual({ articles: [] });
    await t.expectRefusal(404, () => brand.owner.get(`${brand.path}/articles/${id}`));
    await t.expectRefusal(404, () =>
      t.client().post(`${brand.path}/answers/votes`, { kind: 'article', id, helpful: true }),
    );
  });

  test("nor are a public article's tags, FAQs that are off, or another brand's answers", async () => {
    const [brand, other] = [await makeBrand(t), await makeBrand(t)];
    const { id } = await addArticle(brand, { title: 'Sizes', tags: ['troublemakers'], is_public: true });
    await addFaq(brand, 'Hidden question');
    await ok(brand.owner.patch(`${brand.path}/faqs/toggle`, { enabled: false }));
    expect([
      await find(brand, 'troublemakers'),
      await find(brand, 'hidden'),
      await find(other, 'sizes'),
    ]).toEqual([[], [], []]);
    const { article } = await ok(t.client().get(`${brand.path}/articles/${id}`));
    expect(Object.keys(article)).toEqual(['id', 'title', 'content', 'topic_id', 'updated_at']);
  });

  test("a public article shows its own images while it is public, and no private one's", async () => {
    const brand = await makeBrand(t);
    const upload = async () =>
      (
        await ok(
          brand.owner.post(`${brand.path}/knowledge-base/upload-image`, form({ image: await makeImage() })),
        )
      ).image_url.split('?')[0];
    const [shown, hidden] = [await upload(), await upload()];
    await addArticle(brand, { title: 'Team', content: `<img src="${hidden}">` });
    const text = `<p>${hidden} &lt;img src="${hidden}"</p><img src="${shown}">`;
    const { id } = await addArticle(brand, { title: 'Sizes', content: text, is_public: true });
    const { content } = (await ok(t.client().get(`${brand.path}/articles/${id}`))).article;
    const signed = content.match(/\/api\/files\/\w+\?[^"]+/g).map((url: string) => url.replace('&amp;', '&'));
    expect(signed).toEqual([expect.stringContaining(shown)]);
    expect((await t.client().get(signed[0])).status).toBe(200);
    for (const url of [shown, hidden, signed[0].replace(shown, hidden)])
      expect((await t.client().get(url)).status).toBe(404);

    for (const change of [{ is_public: false }, { is_public: true, is_active: false }]) {
      await ok(brand.owner.put(`${brand.path}/knowledge-base/${id}`, change));
      expect((await t.client().get(signed[0])).status).toBe(404);
    }
  });
});

test("an article is listed under its topic and its product, which must be the brand's, and follows a merge", async () => {
  const [brand, other] = [await makeBrand(t), await makeBrand(t)];
  const sell = async (seller: TestBrand, product_name: string) =>
    (await makeSale(seller, await makeCustomer(t, seller), { product_name })).product.id;
  const [dress, gown, foreign] = [
    await sell(brand, 'Sample Dress'),
    await sell(brand, 'Sample Gown'),
    await sell(other, 'Sample'),
  ];
  const topicOf = async ({ path }: TestBrand) => (await ok(t.client().get(`${path}/topics`))).topics[0].id;
  const topic_id = await topicOf(brand);
  const { id } = await addArticle(brand, { title: 'Sizes', is_public: true, product_id: dress, topic_id });
  await addArticle(brand, { title: 'Hours', is_public: true });
  const titles = async (query: string) =>
    (await ok(t.client().get(`${brand.path}/articles?${query}`))).articles.map(({ title }: any) => title);
  expect([
    await titles(''),
    await titles(`topic_id=${topic_id}`),
    await titles(`product_id=${gown}`),
  ]).toEqual([['Sizes', 'Hours'], ['Sizes'], []]);
  for (const body of [{ product_id: foreign }, { topic_id: await topicOf(other) }])
    await t.expectRefusal(404, () => brand.owner.put(`${brand.path}/knowledge-base/${id}`, body));
  await ok(brand.owner.post(`${brand.path}/products/${gown}/merge`, { product_ids: [dress] }));
  expect(await titles(`product_id=${gown}`)).toEqual(['Sizes']);
});

test('insights count misses and votes once a visitor a day, and store nothing of who asked', async () => {
  const brand = await makeBrand(t);
  const { id } = await addFaq(brand, 'Sizes');
  const tell = (tail: string, body: object) => ok(t.client().post(`${brand.path}/answers/${tail}`, body));
  for (const helpful of [true, false, false]) {
    for (const search of ['Gift  cards', 'Gift  cards', 'sizes']) await tell('misses', { search });
    for (const _repeat of [1, 2]) await tell('votes', { kind: 'faq', id, helpful });
    t.clock.advance(DAY);
  }
  const insights = (days: number) => ok(brand.owner.get(`${brand.path}/answers/insights?days=${days}`));
  expect(await insights(7)).toEqual({
    missed: [{ search: 'gift cards', times: 3 }],
    answers: [{ kind: 'faq', id, title: 'Sizes', helpful: 1, unhelpful: 2 }],
  });
  expect((await insights(2)).missed).toEqual([{ search: 'gift cards', times: 1 }]);
  const stored = async () => (await t.engine.query('select * from missed_searches')).rows;
  expect(Object.keys((await stored())[0]!)).toEqual(['brand_id', 'day', 'search', 'times']);
  t.clock.advance(90 * DAY);
  await sweepTallies(t.desk);
  expect(await stored()).toEqual([]);
});

test("a ticket's subject finds the answers that share a word of their title, or two of their text", async () => {
  const brand = await makeBrand(t);
  const [GIFT, LOST, CAFE, DRESS] = [
    'How do I send a gift?',
    'My purchase never arrived',
    'Où est le café ?',
    'ドレスが届きません',
  ];
  await addFaq(brand, GIFT, 'Touch the vendor and choose the purchase for a friend.');
  await addFaq(brand, LOST, 'Use the redelivery terminal.');
  await addFaq(brand, CAFE, 'Près de la fontaine.');
  await addFaq(brand, DRESS, '再配達をご利用ください。');
  for (const [search, titles] of [
    ['purchase did not arrive', [LOST]],
    ['GIFTS', [GIFT]],
    ['redelivery terminal broken', [LOST]],
    ['gift purchase', [GIFT, LOST]],
    ['cafe', [CAFE]],
    ['届きません', [DRESS]],
    ['Hello, my red gown never came. It never arrived, please help', [LOST]],
    ['how do I', []],
    ['vendor', []],
  ] as const) {
    const { answers } = await ok(
      t.client().get(`${brand.path}/answers?${new URLSearchParams({ search, loosely: 'true' })}`),
    );
    expect(
      answers.map(({ title }: any) => title),
      search,
    ).toEqual(titles);
  }
  expect(await find(brand, 'how can I get gifted')).toEqual([GIFT]);
});

test('Japanese is found whatever its endings and particles, and by synonyms in Japanese', async () => {
  const brand = await makeBrand(t);
  const [MISSING, REFUND, SIZE] = ['商品が届きません', '返金できますか', 'サイズについて'];
  for (const question of [MISSING, REFUND, SIZE]) await addFaq(brand, question);
  const synonyms = [
    ['返金', '払い戻し'],
    ['サイズ', '寸法', 'フィット'],
  ];
  await ok(brand.owner.put(`${brand.path}/answers/synonyms`, { synonyms }));
  for (const [search, found] of [
    ['ドレスが届かない', [MISSING]],
    ['届いていません', [MISSING]],
    ['払い戻しをしたい', [REFUND]],
    ['寸法', [SIZE]],
    ['フィットしません', [SIZE]],
    ['について', [SIZE]],
    ['サイト', []],
    ['色を変えられません', []],
  ] as const)
    expect(await find(brand, search, 'ja'), search).toEqual(found);
});
