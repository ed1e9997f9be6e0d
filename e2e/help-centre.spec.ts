import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('a size chart is published, linked in a reply, found, rated and withdrawn', async ({ world, open }) => {
  const brand = await world.brand();
  const { owner, api } = brand;
  await owner.call('POST', `${api}/faqs`, { question: "I didn't get my item", answer: 'Use the terminal.' });
  const desk = await open(owner, `${brand.desk}/knowledge-base`);
  await desk.getByRole('button', { name: 'Add Article' }).click();
  await desk.getByLabel('Title').fill('Size chart');
  await desk.getByRole('button', { name: 'Add table' }).click();
  await expect(desk.getByRole('textbox', { name: 'Content' })).toBeFocused();
  for (const cell of ['Size', 'Waist', 'Hips', 'Petite', '30', '40']) {
    await desk.keyboard.type(cell);
    await desk.keyboard.press('Tab');
  }
  await desk.getByRole('button', { name: 'Remove row' }).click();
  await desk.getByLabel('Public: anyone').check();
  await desk.getByLabel('Topic').selectOption({ index: 3 });
  await desk.reload();
  await desk.getByRole('button', { name: 'Add Article' }).click();
  await expect(desk.getByLabel('Public: anyone')).toBeChecked();
  await desk.getByRole('cell', { name: 'Petite' }).click();
  await checkScreen(desk, 'public-article');
  await desk.getByRole('button', { name: 'Save Article' }).click();
  const address = await desk.getByRole('link', { name: 'see it on the portal' }).getAttribute('href');

  const customer = await world.customer(brand);
  const { id } = await customer.fileTicket('Which size?');
  await desk.goto(`${brand.desk}/tickets/${id}`);
  await desk.getByRole('button', { name: 'Knowledge Base' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Size chart' }).click();
  await desk.getByRole('button', { name: 'Insert link' }).click();
  await expect(desk.getByRole('textbox', { name: 'Reply', exact: true })).toHaveValue(
    new RegExp(`^http.*${address}\\s*$`),
  );

  const portal = await open(customer, brand.portal, { width: 390 });
  const search = portal.getByRole('search');
  const counted = portal.waitForResponse('**/answers/misses');
  await search.getByRole('searchbox').fill('tape measure');
  await counted;
  await search.getByRole('searchbox').fill('didnt get dress');
  await search.getByText("I didn't get my item").click();
  await checkScreen(portal, 'help-search');
  await search.getByRole('searchbox').fill('petite sizing');
  await search.getByRole('link', { name: 'Size chart' }).click();
  await expect(portal.getByRole('row')).toHaveText(['SizeWaistHips', 'Petite3040']);
  await checkScreen(portal, 'help-article');
  await portal.getByRole('button', { name: 'No', exact: true }).click();
  await expect.poll(async () => (await owner.call('GET', `${api}/answers/insights`)).answers).toHaveLength(1);
  await portal.reload();
  await expect(portal.getByText('Thank you for telling us.')).toBeVisible();
  await portal.getByRole('link', { name: 'Still need help?' }).click();
  await expect(portal.getByRole('link', { name: 'Size chart' })).toBeVisible();

  await desk.goto(`${brand.desk}/insights`);
  await expect(desk.getByRole('row', { name: 'tape measure 1' })).toBeVisible();
  await expect(desk.getByRole('row', { name: 'Size chart 0 1' })).toBeVisible();
  await checkScreen(desk, 'help-insights');
  await desk.getByRole('button', { name: 'Synonyms' }).click();
  await desk.getByRole('textbox', { name: 'Synonyms' }).fill('tape measure');
  await desk.getByRole('button', { name: 'Save synonyms' }).click();
  await expect(desk.getByText('A group needs at least two')).toBeVisible();
  await desk.getByRole('textbox', { name: 'Synonyms' }).fill('tape measure, waist');
  await checkScreen(desk, 'synonyms');
  await desk.getByRole('button', { name: 'Save synonyms' }).click();
  await expect(desk.getByText('Synonyms saved')).toBeVisible();
  await portal.goto(brand.portal);
  await search.getByRole('searchbox').fill('tape measure');
  await expect(search.getByRole('link', { name: 'Size chart' })).toBeVisible();

  await owner.call('PUT', `${api}/knowledge-base/${address!.split('/').at(-1)}`, { is_public: false });
  await search.getByRole('link', { name: 'Size chart' }).click();
  await expect(portal.getByText('This article is not available')).toBeVisible();
  await checkScreen(portal, 'help-article-gone');
});

test("a customer's GIF reaches the team with its frames", async ({ world, open }) => {
  const brand = await world.brand();
  const raw = { width: 64, height: 192, channels: 3, pageHeight: 64 } as const;
  const buffer = await sharp(randomBytes(64 * 192 * 3), { raw })
    .gif()
    .toBuffer();
  const portal = await open(await world.customer(brand), brand.portal);
  await portal.getByLabel('Subject').fill('The hem flickers');
  await portal.getByLabel('Description').fill('See the recording.');
  await portal.locator('input[type=file]').setInputFiles({ name: 'hem.gif', mimeType: 'image/gif', buffer });
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  await portal.getByRole('link', { name: 'View Ticket' }).click();
  await portal.waitForURL(/customer-tickets/);

  const desk = await open(brand.owner, `${brand.desk}/tickets/${portal.url().split('/').at(-1)}`);
  await desk.getByRole('button', { name: 'hem.gif' }).click();
  const shown = desk.getByRole('img', { name: 'hem.gif' });
  await expect(shown).toHaveJSProperty('naturalHeight', 64);
  const served = await desk.request.get((await shown.getAttribute('src'))!);
  expect(await sharp(await served.body()).metadata()).toMatchObject({ format: 'gif', pages: 3 });
});
