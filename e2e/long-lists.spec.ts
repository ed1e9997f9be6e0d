import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, composer, fileTickets } from './tickets-support.ts';

test('a long thread and a long list of articles load in pages', async ({ open, world }) => {
  const brand = await world.brand();
  const [ticket] = await fileTickets(world, brand, ['A long story']);
  const manager = await world.member(brand, 'manager');
  for (let count = 1; count <= 52; count++) {
    await manager.call('POST', `${ticket!.api}/replies`, { body: `Sample answer ${count}.` });
    const article = { title: `Sample article ${count}.`, content: 'Sample', category: 'General' };
    await manager.call('POST', `${brand.api}/knowledge-base`, article);
  }

  const portal = await open(ticket!.customer, `${brand.portal}/customer-tickets/${ticket!.id}`);
  const page = await open(brand.owner, ticket!.desk);
  for (const [name, each] of Object.entries({ portal, page })) {
    await expect(each.getByRole('article')).toHaveCount(51);
    await button(each, 'Show 2 earlier messages').scrollIntoViewIfNeeded();
    await checkScreen(each, `long-thread-${name}`);
  }
  await composer(page).fill('Sample draft');
  await page.route(/latest=100/, (route) => route.abort(), { times: 2 });
  await button(page, 'Show 2 earlier messages').click();
  await expect(page.getByText('Network error. Please try again.')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(51);
  for (const each of [portal, page]) {
    await button(each, 'Show 2 earlier messages').click();
    await expect(each.getByRole('article')).toHaveCount(53);
  }
  await button(page, 'Send Reply').click();
  await expect(page.getByRole('article').filter({ hasText: 'Sample draft' })).toBeInViewport();

  await page.goto(`${brand.desk}/knowledge-base`);
  await expect(page.getByText('Sample article 50.')).toBeVisible();
  await expect(page.getByText('Sample article 51.')).toBeHidden();
  await button(page, 'Show more articles').click();
  await expect(page.getByText('Sample article 52.')).toBeVisible();
  await expect(button(page, 'Show more articles')).toBeHidden();
});
