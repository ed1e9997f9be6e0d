import type { Route } from '@playwright/test';
import { checkScreen, imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { fileTickets } from './tickets-support.ts';

const TRIAL_TICKETS_WITH_BUFFER = 10;

for (const width of [390, 780]) {
  test(`a customer does everything at ${width} px`, async ({ open, world }) => {
    const brand = await world.brand();
    const avatar = await world.avatar('Customer');
    const page = await open(null, await world.touchKiosk(brand, avatar), { width });

    await page.getByRole('button', { name: 'Submit Ticket' }).click();
    await expect(page.getByText('Subject is required')).toBeVisible();
    await page.getByLabel('Subject').fill('Boots are grey');
    await page.getByLabel('Description').fill('Rez at <128, 64, 22> & thanks <3');
    await page.getByLabel('Email (optional)').fill('not an address');
    await page.reload();
    await page.getByRole('button', { name: 'Submit Ticket' }).click();
    await expect(page.getByText('Please enter a valid email address')).toBeVisible();
    await page.getByLabel('Email (optional)').fill('sample@example.com');
    const images = await Promise.all(
      ['größe "v2".png', 'b.png', 'c.png', 'd.png'].map((name) => imageFile(name)),
    );
    const text = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('text') };
    await page.locator('input[type=file]').setInputFiles([text, ...images]);
    await expect(page.getByText('notes.txt is not a valid image file (PNG/JPG/GIF/WebP only)')).toBeVisible();
    await expect(page.getByText('Maximum 3 files allowed')).toBeVisible();
    await expect(page.getByRole('button', { name: 'File limit reached' })).toBeDisabled();
    await page.getByRole('button', { name: 'Remove c.png' }).click();
    await page.getByRole('button', { name: 'Submit Ticket' }).click();
    await expect(page.getByText(/Ticket #\d+ submitted/)).toBeInViewport();
    await page.getByRole('button', { name: 'Submit Another Ticket' }).click();
    await page.reload();
    await expect(page.getByLabel('Subject')).toHaveValue('');
    await page.getByRole('link', { name: /Boots are grey/ }).click();

    const thread = page.getByRole('list', { name: 'Conversation' });
    await thread.getByRole('button', { name: 'größe "v2".png' }).click();
    await expect(page.getByRole('img', { name: 'größe "v2".png' })).toHaveJSProperty('naturalWidth', 480);
    await page.keyboard.press('Escape');
    await thread.getByRole('button', { name: 'Edit' }).click();
    const editor = page.getByRole('dialog').getByLabel('Message');
    await expect(editor).toHaveValue('Rez at <128, 64, 22> & thanks <3');
    await editor.fill('Rez at <128, 64, 23> & thanks <3');
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await expect(thread).toContainText('Rez at <128, 64, 23> & thanks <3');
    await expect(thread).toContainText(new RegExp(`Edited .* by ${avatar.name}`));

    await expect(page.getByRole('button', { name: 'Send Reply' })).toBeDisabled();
    await page.getByLabel('Message *').fill('Only the left one.');
    await page.getByRole('button', { name: 'Send Reply' }).click();
    await expect(page.getByLabel('Message *')).toHaveValue('');
    await thread
      .getByRole('listitem')
      .filter({ hasText: 'Only the left one.' })
      .getByRole('button', { name: 'Edit' })
      .click();
    await editor.fill('Only the right one.');
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await expect(thread).toContainText('Only the right one.');

    const replies = `${brand.api}/tickets/${page.url().split('/').at(-1)}/replies`;
    await brand.owner.call('POST', replies, { message: 'A private thought', is_internal: true });
    await brand.owner.call('POST', replies, {
      message: 'A fresh pair is on its way. Or visit secondlife://Sample/128/64/22',
      status: 'resolved',
    });
    await expect(thread).toContainText(`${brand.owner.name} - ${brand.name} Support Team`);
    await expect(thread.getByRole('link', { name: 'secondlife://Sample/128/64/22' })).toBeVisible();
    await expect(thread).not.toContainText('private thought');
    await expect(thread.getByRole('button', { name: 'Edit' })).toHaveCount(0);
    await page.setViewportSize({ width, height: 500 });
    await page.goto(`${page.url()}?from=im`);
    await expect(thread.getByText('A fresh pair is on its way.')).toBeInViewport();
    await page.getByRole('radio', { name: /Very Good/ }).check();
    if (width === 390) await checkScreen(page, 'customer-ticket');
    await page.getByRole('button', { name: 'Submit Rating' }).click();
    await expect(page.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();

    await page.getByRole('button', { name: 'Close Ticket' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close Ticket' }).click();
    await expect(page.getByRole('heading', { name: `${avatar.name}'s Support History` })).toBeVisible();
    if (width === 390) await checkScreen(page, 'history');
    await page.getByRole('link', { name: /Boots are grey.*Closed/ }).click();
    await expect(
      page.getByText('This ticket has been closed and no further replies can be added.'),
    ).toBeVisible();
  });
}

test('a double click, and a resend after a lost answer, make one ticket', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(await world.customer(brand), brand.portal);
  await page.getByLabel('Subject').fill('Sent on a slow line');
  await page.getByLabel('Description').fill('Sample ticket text.');
  await page.route('**/customer-tickets', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.getByRole('button', { name: 'Submit Ticket' }).dblclick();
  await expect(page.getByText('Network error. Please try again.')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await page.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(page.getByRole('link', { name: 'View Ticket' })).toBeVisible();
  expect((await brand.owner.call('GET', `${brand.api}/tickets`)).total).toBe(1);
});

test('the rating prompt asks about each ticket, and remembers "Not now"', async ({ open, world }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  for (const subject of ['The older one', 'The newer one']) {
    const { id } = await customer.fileTicket(subject);
    await brand.owner.call('POST', `${brand.api}/tickets/${id}/replies`, {
      message: 'Done.',
      status: 'resolved',
    });
  }
  const page = await open(customer, brand.portal, { width: 390 });
  const prompt = page.getByRole('dialog', { name: 'How did we do?' });
  await expect(prompt).toContainText('The newer one');
  await prompt.getByRole('radio', { name: /Excellent/ }).check();
  await checkScreen(page, 'rating-prompt');
  await prompt.getByRole('button', { name: 'Submit Rating' }).click();
  await expect(prompt).toContainText('The older one');
  await prompt.getByRole('button', { name: 'Not now' }).click();
  await expect
    .poll(() => customer.call('GET', `${brand.api}/customer-tickets/pending-ratings`))
    .toEqual({ pendingRatings: [] });
});

test('a spent link leads to the sign-in page, which IMs a fresh one', async ({ open, world }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  const { id } = await customer.fileTicket('Still waiting');
  const link = await world.touchKiosk(brand, customer);
  const first = await open(null, link);
  await expect(first).toHaveURL(brand.portal);
  await first.goto(link);
  await expect(first).toHaveURL(brand.portal);

  const page = await open(null, link);
  await expect(page.getByRole('heading', { name: 'Invalid or expired code.' })).toBeVisible();
  expect(page.url()).not.toContain('code=');
  await page.goto(`${brand.portal}/customer-tickets/${id}`);
  await page.getByLabel('Avatar name').fill(customer.name);
  const im = await world.messageAfter(customer, /customer-short/, () =>
    page.getByRole('button', { name: 'IM me a link' }).click(),
  );
  await checkScreen(page, 'customer-sign-in');
  await (await page.context().newPage()).goto(im.url!);
  await expect(page.getByRole('heading', { name: 'Still waiting' })).toBeVisible();
});

test('the portal is public, previews with samples, and says what it cannot find', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(null, brand.portal);
  await expect(page.getByText('Please sign in to submit a support ticket.')).toBeVisible();
  const help = page.getByRole('region', { name: 'Need Help?' }).getByRole('listitem');
  await expect(help.first()).toHaveText('We respond within 24 hours');
  for (const [response_hours, first] of [
    [72, 'We respond within 72 hours'],
    [null, 'Secure and private'],
  ] as const) {
    await brand.owner.call('PATCH', `${brand.api}/queue-settings`, { response_hours });
    await page.reload();
    await expect(help.first()).toHaveText(first);
  }
  await page.goto(`${brand.portal}?preview=1`);
  await expect(page.getByText('no actions are saved')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Submit Ticket' })).toBeDisabled();
  await expect(page.getByRole('region', { name: 'Ticket History' })).toContainText(
    /In Progress.*Pending.*Closed/,
  );
  await page.goto('/brands/999999');
  await expect(page.getByText('This brand does not exist or is not available.')).toBeVisible();
  await page.goto('/customer-short');
  await expect(page.getByText('Missing code in URL.')).toBeVisible();

  const { id } = await (await world.customer(brand)).fileTicket("Someone else's");
  const other = await open(await world.customer(brand), `${brand.portal}/customer-tickets/${id}`);
  await expect(other.getByRole('heading', { name: 'Ticket Not Found' })).toBeVisible();
});

test('a brand that takes no more tickets says so in place of the form, and keeps what was typed', async ({
  open,
  world,
}) => {
  const brand = await world.brand(undefined, { plan: null });
  const late = await world.customer(brand);
  const page = await open(late, brand.portal, { width: 390 });
  await page.getByLabel('Subject').fill('One too many');
  await page.getByLabel('Description').fill('Typed while the last place went.');
  await fileTickets(world, brand, Array(TRIAL_TICKETS_WITH_BUFFER).fill('Sample subject'));
  await page.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(page.getByRole('region', { name: 'Your unsent ticket' })).toContainText(
    /One too many\s+Typed while the last place went/,
  );
  await checkScreen(page, 'not-taking-tickets');

  for (const visitor of [await world.customer(brand), null]) {
    const home = await open(visitor, brand.portal);
    const card = home.getByRole('region', { name: 'Submit a Support Ticket' });
    await expect(card).toContainText('This brand is not taking new tickets at the moment.');
    await expect(card.getByRole('textbox')).toHaveCount(0);
    await expect(card).not.toContainText(/trial|plan|quota|limit|paid/i);
  }

  await test.step('a hidden brand reads as not available, rather than as not found', async () => {
    // Weeks would have to pass, for every test that shares this demo.
    const json = { code: 'brand_unavailable', error: 'This support desk is not available at the moment.' };
    await page.route('**/landing-page', (route) => route.fulfill({ status: 404, json }));
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Support Not Available' })).toBeVisible();
    await expect(page.getByText(json.error)).toBeVisible();
  });
});

test('the form takes no typing that its answer would wipe, and history has no page past its end', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const page = await open(await world.customer(brand), brand.portal);
  const held = new Promise<Route>((resolve) => void page.route('**/customer-tickets', resolve));
  await page.getByLabel('Subject').fill('Sent on a slow line');
  await page.getByLabel('Description').fill('Sample ticket text.');
  await page.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(page.getByLabel('Description')).not.toBeEditable();
  await (await held).continue();
  await expect(page.getByRole('link', { name: 'View Ticket' })).toBeVisible();

  await page.goto(`${brand.portal}/tickets/history?page=9`);
  await expect(page.getByRole('link', { name: /Sent on a slow line/ })).toBeVisible();
});
