import type { Page } from '@playwright/test';
import { imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

async function inNewTab(page: Page, click: () => Promise<void>) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), click()]);
  return tab;
}

async function addAvatar(sandbox: Page, name: string) {
  await sandbox.getByLabel('Or someone new').fill(name);
  await sandbox.getByRole('button', { name: 'Add' }).click();
  const inbox = sandbox.getByRole('region', { name: `Inbox of ${name}` });
  await expect(inbox).toBeVisible();
  return inbox;
}

test('a customer touches a kiosk, the merchant answers, and the answer arrives in-world', async ({
  open,
}) => {
  const merchantInbox = await addAvatar(await open(null, '/sandbox'), 'Merchant Tester');
  const desk = await open(null, '/');

  await test.step('a new merchant signs up by in-world code', async () => {
    await desk.getByRole('link', { name: 'Start Free Trial' }).first().click();

    await desk.getByLabel('Avatar name').fill('merchant.tester');
    await desk.getByRole('button', { name: 'Send code' }).click();
    const im = await merchantInbox.getByText(/code is \d{6}/).innerText();
    await desk.getByLabel('Access code').fill(/\d{6}/.exec(im)![0]);
    await desk.getByRole('button', { name: 'Verify code' }).click();
    await desk.getByLabel('New password').fill(PASSWORD);
    await desk.getByLabel('Confirm password').fill(PASSWORD);
    await desk.getByRole('button', { name: 'Set Password' }).click();
    await expect(desk.getByRole('heading', { name: 'Welcome, Merchant Tester' })).toBeVisible();
  });

  await test.step('creates a brand and rezzes a kiosk', async () => {
    await desk.getByRole('link', { name: 'Create Your First Brand' }).click();
    await desk.getByLabel('Brand name').fill('Sample Cobbler');
    await desk.getByRole('button', { name: 'Create Brand' }).click();
    await desk.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Setup guide' }).click();
    await desk.getByRole('button', { name: 'Show HUD Secret' }).click();
    const secret = await desk.getByLabel('HUD secret').innerText();
    await desk.keyboard.press('Escape');
    const sandbox = await inNewTab(desk, () =>
      desk.getByRole('link', { name: 'Rez a kiosk in the sandbox' }).click(),
    );
    await sandbox.getByLabel('HUD secret').fill(secret);
    await sandbox.getByRole('button', { name: 'Rez and pair' }).click();
    await expect(sandbox.getByText('The kiosk is rezzed and paired.')).toBeVisible();
    await sandbox.close();
    await desk.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Tickets' }).click();
    await expect(desk.getByText('No tickets have been created yet.')).toBeVisible();
  });

  const viewer = await open(null, '/sandbox');
  const customerInbox = await addAvatar(viewer, 'Shopper Tester');

  await test.step('a customer touches it and files a ticket with an image', async () => {
    await viewer
      .getByRole('listitem')
      .filter({ hasText: 'Sample Cobbler kiosk' })
      .getByRole('button', { name: 'Touch' })
      .click();
    const portal = await inNewTab(viewer, () =>
      customerInbox.getByRole('link', { name: 'Go to page' }).click(),
    );
    await portal.getByLabel('Subject').fill('My boots turned grey');
    await portal.getByLabel('Description').fill('It happens after every teleport.');
    await portal.locator('input[type=file]').setInputFiles(await imageFile('boots.png'));
    await portal.getByRole('button', { name: 'Submit Ticket' }).click();
    await expect(portal.getByRole('link', { name: 'View Ticket' })).toBeVisible();
  });

  await test.step('it appears in the open list without a reload, and the merchant replies', async () => {
    await desk
      .getByRole('main')
      .getByRole('link', { name: /My boots turned grey/ })
      .click();
    await expect(desk.getByRole('button', { name: 'boots.png' }).locator('img')).toHaveJSProperty(
      'naturalWidth',
      400,
    );
    await desk.getByRole('textbox', { name: 'Reply' }).fill('A fresh pair is on its way.');
    await desk.getByRole('button', { name: 'Send Reply' }).click();
  });

  // In a browser that has never been here, as the viewer's own would be.
  const im = customerInbox.getByRole('listitem').filter({ hasText: 'A fresh pair is on its way.' });
  const ticket = await open(null, (await im.getByRole('link').getAttribute('href'))!, { width: 780 });

  await test.step("the IM's link opens the reply, and the customer answers", async () => {
    await expect(ticket.getByRole('list', { name: 'Conversation' })).toContainText(
      'A fresh pair is on its way.',
    );
    expect(ticket.url()).not.toContain('code=');
    await ticket.getByLabel('Message *').fill('They arrived, thank you!');
    await ticket.getByRole('button', { name: 'Send Reply' }).click();
  });

  await test.step('the merchant resolves it', async () => {
    await expect(desk.getByText('They arrived, thank you!')).toBeVisible();
    await desk.getByRole('button', { name: /^Resolve/ }).click();
    await desk.getByRole('dialog').locator('[type=submit]').click();
    await expect(ticket.getByText('Resolved', { exact: true })).toBeVisible();
    await expect(customerInbox).toContainText('is now Resolved');
  });
});
