import { checkScreen, imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, composer, fileTickets } from './tickets-support.ts';

test("an article's editor sends what they changed, and on a clash keeps both texts, also after a reload", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const sample = { title: 'Redeliveries', content: '<ul><li>At first</li></ul>', category: 'General' };
  const { article } = await brand.owner.call('POST', `${brand.api}/knowledge-base`, sample);
  const path = `${brand.api}/knowledge-base/${article.id}`;
  const saved = async () => (await brand.owner.call('GET', path)).article;
  const page = await open(await world.member(brand, 'manager'), `${brand.desk}/knowledge-base`);
  const edit = () => page.getByRole('button', { name: /^Edit/ }).click();
  const content = page.getByRole('textbox', { name: 'Content' });

  await edit();
  await content.click();
  await page.getByLabel('Tags').fill('delivery');
  await brand.owner.call('PUT', path, { content: '<p>By the owner</p>' });
  await button(page, 'Save Article').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await saved()).toMatchObject({ content: '<p>By the owner</p>', tags: ['delivery'] });

  await edit();
  await content.fill('By the manager');
  await brand.owner.call('PUT', path, { content: '<p>By the owner again</p>' });
  await page.reload();
  await edit();
  await button(page, 'Save Article').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('By the owner again');
  await checkScreen(page, 'article-clash');
  await button(page, 'Keep Both').click();
  await button(page, 'Save Article').click();
  await expect
    .poll(async () => (await saved()).content)
    .toBe('<p>By the owner again</p><p>By the manager</p>');
});

test('an FAQ keeps its leading picture, and its text when a colleague deletes it', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const upload = new FormData();
  upload.set('image', new File([new Uint8Array((await imageFile()).buffer)], 'first.png'));
  const { image_url } = await brand.owner.call('POST', `${brand.api}/faqs/upload-image`, upload);
  const { faq } = await brand.owner.call('POST', `${brand.api}/faqs`, {
    question: 'Which size?',
    answer: `<img src="${image_url}" alt="first">`,
  });
  const faqs = async () => (await brand.owner.call('GET', `${brand.api}/faqs`)).faqs;
  const page = await open(brand.owner, `${brand.desk}/faqs`);
  const edit = () => page.getByRole('button', { name: /^Edit/ }).click();

  await edit();
  await page.locator('input[type=file]').setInputFiles(await imageFile('second.png'));
  await expect(page.getByRole('textbox', { name: 'Answer' }).getByRole('img')).toHaveCount(2);
  await button(page, 'Save FAQ').click();
  await expect.poll(async () => (await faqs())[0].images).toEqual([image_url, expect.any(String)]);

  await brand.owner.call('PUT', `${brand.api}/faqs/${faq.id}`, { question: 'Sizes?', answer: '<p>All.</p>' });
  await expect(page.getByText('Sizes?')).toBeVisible();
  await edit();
  await page.getByLabel('Question').fill('Which sizes are there?');
  await brand.owner.call('DELETE', `${brand.api}/faqs/${faq.id}`);
  await expect(page.getByText('Someone else has deleted this FAQ')).toBeVisible();
  await button(page, 'Save FAQ').click();
  await expect.poll(faqs).toMatchObject([{ question: 'Which sizes are there?', answer: '<p>All.</p>' }]);
});

test('drafts keep their images through a reload and a merge, and a standing note keeps both texts', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const [gone, kept] = await fileTickets(world, brand, ['Goes', 'Stays']);
  const { customer } = gone!;
  const desk = await open(brand.owner, gone!.desk);
  const portal = await open(customer, `${brand.portal}/customer-tickets/${gone!.id}`);
  const sides = [
    { page: desk, box: composer(desk) },
    { page: portal, box: portal.getByRole('textbox', { name: 'Message' }) },
  ];
  for (const { page, box } of sides) {
    await box.fill('Half written');
    await page.locator('[type=file]').setInputFiles(await imageFile('proof.png'));
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(':files')));
    await page.reload();
    await expect(button(page, 'Remove proof.png')).toBeVisible();
  }
  await brand.owner.call('POST', `${gone!.api}/merge`, { into: kept!.id });
  for (const { page, box } of sides) {
    await expect(page.getByText('is waiting there')).toBeVisible();
    await page.getByRole('link', { name: `ticket #${kept!.id}` }).click();
    await expect(box).toHaveValue('Half written');
    await expect(button(page, 'Remove proof.png')).toBeVisible();
  }
  await composer(desk).press('Control+Enter');
  await expect(button(portal, 'proof.png')).toBeVisible();

  await button(desk, 'Add a standing note').click();
  await desk.getByLabel('Standing note').fill('Mine');
  await brand.owner.call('PUT', `${brand.api}/customers/${customer.uuid}/note`, { note: 'Theirs' });
  await button(desk, 'Save').click();
  await expect(button(desk, 'Keep Both')).toBeVisible();
  await checkScreen(desk, 'note-clash');
  await button(desk, 'Keep Both').click();
  await button(desk, 'Save').click();
  await expect
    .poll(async () => (await brand.owner.call('GET', kept!.api)).customer.note)
    .toBe('Theirs\n\nMine');
});

test('a cropped logo waits for Save Changes, on another page and after a reload', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/profile`);
  await page.locator('[type=file]').setInputFiles(await imageFile());
  await button(page, 'Crop & Save').click();
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(':files')));
  await page.goto(brand.desk);
  await page.goto(`${brand.desk}/profile`);
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Not saved yet')).toBeHidden();
  expect((await brand.owner.call('GET', brand.api)).brand.logo_url).toContain('/files/');
});
