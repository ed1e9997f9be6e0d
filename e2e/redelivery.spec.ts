import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import type { Avatar, Brand, World } from './support/world.ts';

const sell = (brand: Brand, { uuid, name }: Avatar, product_name: string) =>
  brand.owner.call('POST', `${brand.api}/sales`, {
    external_id: product_name,
    product_name,
    price_l: 349,
    payer_uuid: uuid,
    payer_name: name,
  });

const offersTo = (world: World, avatar: Avatar) => async () =>
  (await world.inbox(avatar)).filter(({ kind }) => kind === 'inventory').map(({ text }) => text);

async function rezBox(world: World, { owner, api }: Brand, items: string[]) {
  const { code } = await owner.call('POST', `${api}/pairing-codes`, { kind: 'delivery_box' });
  await world.call('POST', '/sandbox/delivery-boxes', { owner_uuid: owner.uuid, code, items });
}

test('a representative redelivers in two keys, and by a saved reply', async ({ world, open }) => {
  const brand = await world.brand();
  const [agent, customer] = await Promise.all([
    world.member(brand, 'representative'),
    world.customer(brand),
    rezBox(world, brand, ['Sample Gown']),
  ]);
  await sell(brand, customer, 'Sample Gown');
  await sell(brand, customer, 'Sample Gown DEMO');
  const { id } = await customer.fileTicket('It never arrived');
  await brand.owner.call('PATCH', `${brand.api}/tickets/${id}/quick-update`, { assigned_to: agent.id });
  await brand.owner.call('POST', `${brand.api}/saved-replies`, {
    name: 'Again',
    body: 'Here it comes.',
    redelivers: true,
  });

  const desk = await open(agent, `${brand.desk}/tickets/${id}`);
  await expect(desk.getByRole('region', { name: 'Purchases' })).toBeVisible();
  await desk.keyboard.press('d');
  await desk.keyboard.press('Enter');
  await expect.poll(offersTo(world, customer)).toEqual(['Sample Gown']);
  await expect(desk.getByText(`offered Sample Gown to ${customer.name}`)).toBeVisible();

  await world.call('POST', `/sandbox/avatars/${customer.uuid}/presence`, { online: false });
  await desk.getByRole('button', { name: 'Insert a saved reply' }).click();
  await desk.getByRole('option', { name: /Again/ }).click();
  await desk.keyboard.press('Control+Enter');
  await expect(desk.getByText(`Waiting until ${customer.name} is online`)).toBeVisible();
  await desk.getByRole('button', { name: 'Redeliver' }).last().click();
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('No delivery box holds')).toBeVisible();
  await checkScreen(desk, 'redelivery-ticket');
  await desk.keyboard.press('Escape');
  await desk.getByRole('button', { name: 'Send now' }).click();
  await expect.poll(offersTo(world, customer)).toHaveLength(2);
});

test('a merchant sets a box up, and a customer redelivers on a phone', async ({ world, open }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  for (const name of ['Sample Gown', 'Sample Hat']) await sell(brand, customer, name);

  const desk = await open(brand.owner, `${brand.desk}/store?tab=delivery`);
  await desk.getByRole('button', { name: 'Add a box' }).click();
  const script = await desk.getByLabel('Rezdesk Delivery Box script').inputValue();
  const grid = await open(brand.owner, `/sandbox?avatar=${brand.owner.uuid}`);
  await grid.getByRole('button', { name: 'Rez a delivery box' }).click();
  await grid.getByLabel('Script').fill(script);
  await grid.getByLabel('Boxed products').fill('Sample Gown v2 (boxed)');
  await grid.getByRole('button', { name: 'Rez and pair' }).click();
  await expect(grid.getByText('rezzed and paired')).toBeVisible();

  await expect(desk.getByText('Perhaps “Sample Gown v2 (boxed)”')).toBeVisible();
  await desk.getByRole('button', { name: 'Match 2 products' }).click();
  await checkScreen(desk, 'redelivery-match');
  await desk.getByRole('button', { name: 'Save', exact: true }).click();
  await desk.getByRole('switch', { name: 'Let customers redeliver' }).click();
  await desk.getByLabel('Your own redelivery link').fill('https://store.example.com/redeliver');
  await desk.getByRole('button', { name: 'Save link' }).click();
  await expect(desk.getByText('Settings saved')).toBeVisible();
  await checkScreen(desk, 'redelivery-store');

  const portal = await open(customer, brand.portal, { width: 390 });
  await expect(portal.getByText('24/7 automated support')).toBeVisible();
  await expect(portal.getByRole('link', { name: 'Get it from the store' })).toBeVisible();
  await portal.getByRole('button', { name: 'Redeliver Sample Gown' }).click();
  await expect(portal.getByText('Offered in-world')).toBeVisible();
  expect(await offersTo(world, customer)()).toEqual(['Sample Gown v2 (boxed)']);
  await checkScreen(portal, 'redelivery-portal');

  await desk.goto(`${brand.desk}/insights`);
  await expect(desk.getByText('By 1 customer, with no ticket')).toBeVisible();
});

test('a manager sends what was not bought, cancels it, and revokes the box', async ({ world, open }) => {
  const brand = await world.brand();
  const [customer] = await Promise.all([world.customer(brand), rezBox(world, brand, ['Sample Hat'])]);
  const { id } = await customer.fileTicket('May I try the hat?');
  await world.call('POST', `/sandbox/avatars/${customer.uuid}/presence`, { online: false });

  const desk = await open(brand.owner, `${brand.desk}/tickets/${id}`);
  await desk.getByRole('button', { name: 'Send something without a purchase' }).click();
  await desk.getByRole('option', { name: 'Sample Hat' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Send', exact: true }).click();
  await expect(desk.getByText(`Waiting until ${customer.name} is online`)).toBeVisible();
  await desk.getByRole('button', { name: 'Cancel' }).click();
  await expect(desk.getByRole('log')).toContainText('cancelled');
  expect(await offersTo(world, customer)()).toEqual([]);

  await desk.goto(`${brand.desk}/store?tab=delivery`);
  await desk.getByRole('button', { name: 'Revoke' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(desk.getByText('No box yet')).toBeVisible();
});
