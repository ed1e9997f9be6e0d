import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('a customer fills in the form, and the team gets to know, blocks and erases them', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const faq = { question: 'My purchase never arrived', answer: '<p>Use the redelivery terminal.</p>' };
  await brand.owner.call('POST', `${brand.api}/faqs`, faq);
  const staff = await open(brand.owner, `${brand.desk}/settings?tab=portal`);
  await staff.getByLabel('Product', { exact: true }).selectOption('required');
  await expect(staff.getByText('Ticket form saved')).toBeVisible();

  const customer = await world.customer(brand);
  const earlier = { subject: 'An earlier question', description: 'Sample text.', product: 'Boots' };
  await customer.call('POST', `${brand.api}/customer-tickets`, earlier);
  const portal = await open(customer, brand.portal, { width: 390 });
  await portal.getByLabel('Subject').fill('Gown did not arrive');
  const matches = portal.getByRole('region', { name: 'Matching answers' });
  await matches.getByText(faq.question).click();
  await expect(matches.getByText('Use the redelivery terminal.')).toBeVisible();
  await portal.getByLabel('Description').fill('The terminal does not list it.');
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(portal.getByText('Product is required')).toBeVisible();
  await checkScreen(portal, 'portal-matching-faqs');
  await portal.getByLabel('Product').fill('Larkspur gown');
  await portal.getByRole('switch', { name: 'Send me IMs' }).click();
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  await portal.getByRole('link', { name: 'View Ticket' }).click();
  await expect(portal.getByText('Larkspur gown')).toBeVisible();

  await staff.goto(`${brand.desk}/tickets/${portal.url().split('/').at(-1)}`);
  const details = staff.getByRole('complementary', { name: 'Details' });
  await expect(details).toContainText('Larkspur gown');
  await expect(details).toContainText('Has stopped your IMs');
  await details.getByRole('button', { name: 'Copy UUID' }).click();
  expect(await staff.evaluate(() => navigator.clipboard.readText())).toBe(customer.uuid);
  await expect(details.getByRole('link', { name: 'Profile' })).toHaveAttribute(
    'href',
    `secondlife:///app/agent/${customer.uuid}/about`,
  );
  await details.getByRole('button', { name: 'Add a standing note' }).click();
  await details.getByLabel('Standing note').fill('Prefers store credit');
  await staff.keyboard.press('Control+Enter');
  await expect(details.getByRole('button', { name: 'Edit the standing note' })).toBeVisible();
  await details.getByRole('link', { name: /An earlier question/ }).click();
  await expect(details).toContainText('Boots');
  await expect(details).toContainText('Prefers store credit');

  const choose = async (name: string) => {
    await details.getByRole('button', { name: 'Customer actions' }).click();
    await staff.getByRole('menuitem', { name, exact: true }).click();
  };
  await choose('Block');
  await staff.getByLabel('Reason (optional)').fill('Adverts');
  await staff.keyboard.press('Enter');
  await expect(portal.getByText('This brand is not accepting messages from you.')).toBeVisible();
  await expect(details.getByText('Blocked', { exact: true })).toBeVisible();
  await checkScreen(staff, 'customer-card');
  await choose('All blocked avatars');
  await staff.getByRole('button', { name: `Unblock ${customer.name}` }).click();
  await expect(portal.getByRole('button', { name: 'Send Reply' })).toBeVisible();
  await expect(staff.getByText('Nobody is blocked.')).toBeVisible();
  await staff.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await choose('Erase their data');
  await expect(staff.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await staff.getByRole('button', { name: 'Erase for good' }).click();
  await expect(staff.getByText('Customer erased, with 2 tickets')).toBeVisible();
  await expect(staff).toHaveURL(/tickets$/);
});
