import { expect, type Locator, type Page } from '@playwright/test';

async function inNewTab(link: Locator) {
  const [tab] = await Promise.all([link.page().context().waitForEvent('page'), link.click()]);
  return tab;
}

/** Does what the sandbox's tour says, word for word, and returns the tabs that it opens. */
export async function followTour(sandbox: Page) {
  await sandbox.getByRole('button', { name: 'Start at the kiosk' }).click();
  const portal = await inNewTab(sandbox.getByRole('link', { name: 'Go to page' }));
  await expect(portal.getByText('You are signed in as Visitor Sample.')).toBeVisible();
  await expect(portal).toHaveURL('/brands/1');
  await portal.getByRole('button', { name: 'Get help with Sorrel Jeans', exact: true }).click();
  await portal.getByRole('link', { name: 'It did not arrive' }).click();
  await expect(portal).toHaveURL(/topic=/);
  await portal.getByLabel('Subject').fill('My jeans never came');
  await portal.getByLabel('Description').fill('I paid for them last week, and they are not in my inventory.');
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(portal.getByLabel('Description')).toBeHidden();

  const desk = await inNewTab(sandbox.getByRole('link', { name: 'Open the desk' }));
  await desk.getByRole('button', { name: 'Odette Sample' }).click();
  await desk.getByRole('link', { name: 'My jeans never came' }).click();
  await expect(desk.getByRole('region', { name: 'Purchases' })).toBeVisible();
  await desk.keyboard.press('d');
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('offered Sorrel Jeans to Visitor Sample')).toBeVisible();
  return { portal, desk };
}
