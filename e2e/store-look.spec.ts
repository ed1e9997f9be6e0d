import { checkScreen, FIRST_VIEW_BYTES, gzippedBytes, imageFile } from './support/checks.ts';
import { sampleStore } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';

test('axe finds nothing on the portal under five very different accents, in either theme', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  await brand.owner.call('POST', `${brand.api}/faqs`, {
    question: 'Sample question',
    answer: 'Sample answer',
  });
  const { id } = await customer.fileTicket('Sample subject');
  await brand.owner.call('POST', `${brand.api}/tickets/${id}/replies`, {
    message: 'See https://example.com',
  });
  const page = await open(customer, brand.portal);
  const fills = new Set<string>();
  for (const accent of ['#ffff00', '#000080', '#ff0066', '#000000', '#ffffff']) {
    await brand.owner.call('PUT', `${brand.api}/look`, { accent });
    await page.reload();
    await page.getByRole('link', { name: /Sample subject/ }).waitFor();
    fills.add(
      await page
        .getByRole('button', { name: 'Submit Ticket' })
        .evaluate((button) => getComputedStyle(button).backgroundColor),
    );
    await checkScreen(page, `accent-${accent.slice(1)}`, [780]);
    await page.getByRole('link', { name: /Sample subject/ }).click();
    await page.getByRole('link', { name: 'https://example.com' }).waitFor();
    await checkScreen(page, `accent-${accent.slice(1)}-ticket`, []);
    await page.getByRole('link', { name: 'Back to Support' }).click();
  }
  expect(fills.size).toBe(5);
});

test('an owner gives the portal a look, a topic and a translation, and a customer meets them', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const desk = await open(brand.owner, `${brand.desk}/settings?tab=portal`);
  const look = desk.getByRole('region', { name: 'Look' });
  await look.locator('[type=file]').setInputFiles(await imageFile('banner.png', 1200, 500));
  await expect(look.getByRole('img', { name: 'Your banner' })).toHaveJSProperty('naturalHeight', 300);
  await look.getByLabel('Accent colour').fill('#b4532a');
  await look.getByLabel('Theme').selectOption('device');
  await look.getByLabel('Address').fill('fernhollow-atelier');
  await look.getByRole('button', { name: 'Save look' }).click();
  await expect(look.getByText('Another store has this address.')).toBeVisible();
  await look.getByLabel('Address').fill(`store-${brand.id}`);
  await look.getByRole('button', { name: 'Save look' }).click();
  await expect(desk.getByText('Portal saved')).toBeVisible();

  const dialog = desk.getByRole('dialog');
  await desk.getByRole('button', { name: 'Add a topic' }).click();
  await dialog.getByLabel('Name').fill('Gift cards');
  await dialog.getByRole('button', { name: 'Add a field' }).click();
  await dialog.getByLabel('Label').fill('Card number');
  await dialog.getByLabel('Hint (optional)').fill('In its description');
  await checkScreen(desk, 'topic-dialog');
  await dialog.getByRole('button', { name: 'Save topic' }).click();
  await desk.getByRole('button', { name: 'Translations of Gift cards' }).click();
  await dialog.getByRole('button', { name: 'German' }).click();
  await dialog.getByLabel('Name').fill('Gutscheine');
  await dialog.getByLabel('Label of field 1').fill('Kartennummer');
  await dialog.getByRole('button', { name: 'Save German' }).click();
  await expect(dialog.getByRole('button', { name: 'German translated' })).toBeVisible();
  await checkScreen(desk, 'translations');

  await desk.goto(`${brand.desk}/faqs`);
  await desk.getByRole('button', { name: 'Add New FAQ' }).click();
  await desk.getByLabel('Question').fill('Do cards expire?');
  await desk.getByRole('textbox', { name: 'Answer' }).fill('Never.');
  await desk.getByLabel('Topic').selectOption({ label: 'Gift cards' });
  await desk.getByRole('button', { name: 'Save FAQ' }).click();
  await desk.getByRole('button', { name: 'Translations of Do cards expire?' }).click();
  await dialog.getByRole('button', { name: 'German' }).click();
  await dialog.getByLabel('Question').fill('Verfallen Gutscheine?');
  await dialog.getByRole('textbox', { name: 'Answer' }).fill('Niemals.');
  await dialog.getByRole('button', { name: 'Save German' }).click();
  await expect(dialog.getByRole('button', { name: 'German translated' })).toBeVisible();

  const page = await open(await world.customer(brand), `/s/store-${brand.id}`, { locale: 'de-DE' });
  const root = page.locator('html');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.getByRole('link', { name: 'Gutscheine' }).click();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('Niemals.')).toBeVisible();
  await expect(page.getByLabel('Kartennummer (optional)')).toHaveAccessibleDescription('In its description');
  await page.getByRole('button', { name: 'Zum hellen Design wechseln' }).click();
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
});

test('a closed ticket offers a follow-up, which the team can trace', async ({ open, world }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  const { id } = await customer.fileTicket('Boots are grey');
  await customer.call('POST', `${brand.api}/customer-tickets/${id}/close`);
  const page = await open(customer, `${brand.portal}/customer-tickets/${id}`, { width: 390 });
  await page.getByRole('link', { name: 'Send a follow-up' }).click();
  await expect(page.getByLabel('Subject')).toHaveValue('Boots are grey');
  await page.getByLabel('Description').fill('Die Stiefel sind leider schon wieder grau, was kann ich tun?');
  await page.getByRole('button', { name: 'Submit Ticket' }).click();
  await page.getByRole('link', { name: 'View Ticket' }).click();
  await expect(page.getByText(`Follow-up to ticket #${id}`)).toBeVisible();

  const { saved_reply } = await brand.owner.call('POST', `${brand.api}/saved-replies`, {
    name: 'Relog',
    body: 'Please relog.',
  });
  for (const [language, body] of [
    ['de', 'Bitte neu anmelden.'],
    ['fr', 'Reconnectez-vous.'],
  ])
    await brand.owner.call('PUT', `${brand.api}/saved-replies/${saved_reply.id}/versions/${language}`, {
      body,
    });
  const desk = await open(brand.owner, `${brand.desk}/tickets?language=de`);
  await desk.getByRole('link', { name: /Boots are grey/ }).click();
  await expect(desk.getByRole('link', { name: `Follows up #${id}` })).toBeVisible();
  await desk.getByRole('button', { name: 'Language: German' }).click();
  await desk.getByRole('menu').getByText('French').click();
  await expect(desk.getByRole('button', { name: 'Language: French' })).toBeVisible();
  await desk.getByRole('textbox', { name: /reply/i }).pressSequentially('/Relog');
  await expect(desk.getByRole('option', { name: /Relog/ })).toContainText('Reconnectez-vous.');
});

for (const locale of ['ru', 'de', 'ja']) {
  test(`the sample store's portal fits its budget and a phone in ${locale}`, async ({ open, world }) => {
    const { ticket, ids } = await sampleStore(world);
    const { objects } = await world.call('GET', '/sandbox/world');
    const kiosk = objects.find(({ kind, brand }: any) => kind === 'kiosk' && brand.id === ids.brandId);
    const avatar = { uuid: ticket.customer_uuid, name: ticket.customer_avatar_name };
    const customer = await world.customer({ id: ids.brandId, kioskId: kiosk.id }, avatar);
    const page = await open(customer, '/healthz', { locale });
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.body()));
    const views = { home: '', topic: '?topic=3', ticket: `/customer-tickets/${ticket.id}` };
    for (const [name, tail] of Object.entries(views)) {
      bodies.length = 0;
      await page.goto(`/brands/${ids.brandId}${tail}`, { waitUntil: 'networkidle' });
      expect(gzippedBytes(await Promise.all(bodies)), name).toBeLessThanOrEqual(FIRST_VIEW_BYTES);
      if (locale !== 'ru') await checkScreen(page, `${locale}-sample-${name}`, [1440, 780, 360]);
    }
  });
}
