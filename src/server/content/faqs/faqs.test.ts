import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, makeMember, type TestBrand } from '#server/testing/factories.ts';

const t = useDesk();

const post = (brand: TestBrand, question: string, answer = '<p>Yes.</p>') =>
  brand.owner.post(`${brand.path}/faqs`, { question, answer, images: [] });
const add = async (...args: Parameters<typeof post>) => (await post(...args)).body.faq;
const questions = async (brand: TestBrand, client = t.client()) =>
  (await client.get(`${brand.path}/faqs`)).body.faqs.map((faq: any) => faq.question);
const upload = async (brand: TestBrand, to = 'faqs'): Promise<string> =>
  (await brand.owner.post(`${brand.path}/${to}/upload-image`, form({ image: await makeImage() }))).body
    .image_url;
const statusOf = async (url: string) => (await t.client().get(url)).status;

test('text pasted from Word keeps its paragraphs and lists, and loses its styling', async () => {
  const item = (level: number, marker: string, text: string) =>
    `<p class=MsoListParagraph style='text-indent:-.25in;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><![endif]><span style='color:black'>${text}<o:p></o:p></span></p>\n`;
  const word = `<html><head><style>p.MsoNormal{mso-style-parent:""}</style><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--></head><body>
<p class=MsoNormal style='mso-margin-top-alt:auto'><b><span style='color:black;mso-themecolor:text1'>Before you start</span></b><o:p></o:p></p>
${item(1, '1.', 'Rez the box')}${item(2, '·', 'on your own land')}${item(1, '2.', 'Wear it')}<p class=MsoNormal><font color="#000000">Done.</font></p></body></html>`;
  const { answer } = await add(await makeBrand(t), 'How do I unpack?', word);
  expect(answer.replaceAll('\n', '')).toBe(
    '<p><strong>Before you start</strong></p><ol><li>Rez the box<ul><li>on your own land</li></ul></li><li>Wear it</li></ol><p>Done.</p>',
  );
});

test('a question is trimmed and stays text, and an answer is the same after two edits', async () => {
  const brand = await makeBrand(t);
  const first = await add(brand, '  Rez at <128, 64> & wait?  ', '<p>a &lt;3 &amp; b</p>');
  let faq = first;
  for (let edit = 0; edit < 2; edit++)
    faq = (await brand.owner.put(`${brand.path}/faqs/${faq.id}`, faq)).body.faq;
  expect(faq).toEqual(first);
  expect(faq).toMatchObject({ question: 'Rez at <128, 64> & wait?', answer_text: 'a <3 & b' });
});

test('a blank, emptied or overlong FAQ is refused', async () => {
  const brand = await makeBrand(t);
  for (const [question, answer] of [
    [' ', '<p>a</p>'],
    ['q', ''],
    ['q', '<p> </p>'],
    ['q', '<script>x()</script>'],
    ['q', '<p>&#1;</p>'],
    ['q', '<p>&#8203;&nbsp;&shy;</p>'],
  ]) {
    const { error } = await t.expectRefusal(400, () => post(brand, question!, answer));
    expect(error).toBe('Question and answer are required');
  }
  await t.expectRefusal(400, () => post(brand, 'q'.repeat(121)));
  await t.expectRefusal(400, () => post(brand, 'q', 'a'.repeat(100_001)));
  expect((await post(brand, '👩🏽‍🎤'.repeat(120))).status).toBe(201);
});

test('a brand has at most 30 FAQs, however many are sent at once', async () => {
  const brand = await makeBrand(t);
  const answers = await Promise.all(Array.from({ length: 33 }, (_, n) => post(brand, `Question ${n}`)));
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(3);
  expect(await questions(brand)).toHaveLength(30);
});

test('reordering moves only the FAQs that it names, and only those of the brand', async () => {
  const brand = await makeBrand(t);
  const [a, b, c] = [await add(brand, 'A'), await add(brand, 'B'), await add(brand, 'C')];
  const reorder = (...faqs: any[]) =>
    brand.owner.patch(`${brand.path}/faqs/reorder`, { order: faqs.map(({ id }) => id) });
  await reorder(c, a, b);
  expect(await questions(brand)).toEqual(['C', 'A', 'B']);
  await reorder(b, c);
  expect(await questions(brand)).toEqual(['B', 'A', 'C']);

  const foreign = await add(await makeBrand(t), 'Foreign');
  await t.expectRefusal(400, () => reorder(a, a));
  await t.expectRefusal(400, () => reorder(a, foreign));
  await t.expectRefusal(404, () => brand.owner.put(`${brand.path}/faqs/${foreign.id}`, foreign));
  await t.expectRefusal(404, () => brand.owner.delete(`${brand.path}/faqs/${foreign.id}`));
});

test('switched-off FAQs are empty for the public and whole for a manager', async () => {
  const brand = await makeBrand(t);
  await add(brand, 'A');
  await brand.owner.patch(`${brand.path}/faqs/toggle`, { enabled: false });
  expect((await t.client().get(`${brand.path}/faqs`)).body).toEqual({ faqs: [], faqs_enabled: false });
  expect(await questions(brand, await makeMember(t, brand, 'representative'))).toEqual([]);
  expect(await questions(brand, (await makeBrand(t)).owner)).toEqual([]);
  expect(await questions(brand, await makeMember(t, brand, 'manager'))).toEqual(['A']);
});

test('an answer cannot take hold of an image that was uploaded for something else', async () => {
  const brand = await makeBrand(t);
  const logo = await brand.owner.post(
    `${brand.path}/logo`,
    form({ logo: await makeImage('a.png', { width: 250 }) }),
  );
  for (const url of [
    await upload(await makeBrand(t)),
    await upload(brand, 'knowledge-base'),
    logo.body.logo_url,
  ]) {
    await t.expectRefusal(400, () => post(brand, 'q', `<img src="${url}">`));
  }
  const text = form({ image: new File(['not an image'], 'a.png') });
  await t.expectRefusal(400, () => brand.owner.post(`${brand.path}/faqs/upload-image`, text));
  await t.expectRefusal(400, () => brand.owner.post(`${brand.path}/faqs/upload-image`, {}));
});

test('an image lives as long as some answer holds it', async () => {
  const brand = await makeBrand(t);
  const [shared, unused] = [await upload(brand), await upload(brand)];
  const one = await add(brand, 'One', `<img src="${shared}">`);
  const two = await add(brand, 'Two', `<p>See</p><img src="${shared}">`);
  expect(one.images).toEqual([shared]);
  t.clock.advance(2 * DAY);
  await t.sweep();
  expect([await statusOf(shared), await statusOf(unused)]).toEqual([200, 404]);

  await brand.owner.delete(`${brand.path}/faqs/${one.id}`);
  expect(await statusOf(shared)).toBe(200);
  await brand.owner.put(`${brand.path}/faqs/${two.id}`, { question: 'Two', answer: '<p>See</p>' });
  expect(await statusOf(shared)).toBe(404);
});

test('a long answer, which another thread cleans, is cleaned and refused like any other', async () => {
  const { owner, path } = await makeBrand(t);
  const add = (end: string) =>
    owner.post(`${path}/faqs`, { question: 'Sample', answer: '<p onclick="x()">a</p>'.repeat(500) + end });
  expect((await add('<script>x()</script>')).body.faq.answer).toBe('<p>a</p>'.repeat(500));
  expect(await t.expectRefusal(400, () => add('<b>'.repeat(300)))).toMatchObject({ field: 'answer' });
});
