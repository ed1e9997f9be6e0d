import type { Page } from '@playwright/test';
import { checkScreen, imageFile } from './support/checks.ts';
import { createDeskProcess } from './support/demo.ts';
import { confirmPrompt } from './support/prompts.ts';
import { sampleOwner } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });

// The month renames the site, publishes terms and moves the clock, so it has a demo of its own.
const month = test.extend({
  demoUrl: [
    async ({}, use) => {
      const demo = await createDeskProcess();
      await demo.start();
      await use(demo.url);
      await demo.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

month("an operator's month", async ({ open, world, demoUrl }) => {
  month.slow();
  const operator = await open(await sampleOwner(world), '/operator');
  const openTab = (name: string) =>
    operator.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
  const skip = (minutes: number) => world.call('POST', '/sandbox/clock', { advance_seconds: minutes * 60 });
  const copy = await world.brand('Fernho11ow Atelier', { plan: null });
  const merchant = await open(copy.owner, copy.desk);
  const visitor = await open(null, copy.portal, { width: 780 });

  await test.step('the site gets its name, logo and guarantee', async () => {
    await openTab('Site');
    await operator.getByLabel('Site name').fill('Sample Desk');
    await operator.getByLabel('Guarantee').fill('Sample promise');
    await operator.locator('input[type=file]').setInputFiles(await imageFile('logo.png', 200, 200));
    await expect(button(operator, 'Remove logo')).toBeVisible();
    await button(operator, 'Save Changes').click();
    await expect(operator).toHaveTitle(/Sample Desk$/);
    await checkScreen(operator, 'month-site');
    const { name } = copy.owner;
    await world.messageAfter(copy.owner, /Your Sample Desk code/, () =>
      world.call('POST', '/send-code', { avatarName: name }),
    );
    const html = await (await visitor.request.get('/login')).text();
    expect(html).toContain('<link rel="icon" href="/api/site/logo');
    expect(html).not.toContain('Rezdesk');

    await merchant.goto(`${copy.desk}/setup-guide`);
    await button(merchant, 'Subscribe to Plan').click();
    await expect(merchant.getByRole('dialog')).toContainText('Sample promise');
    await expect(merchant.getByRole('dialog')).not.toContainText('Sample claim');
  });

  await test.step('terms are published, linked and accepted', async () => {
    await openTab('Legal');
    await operator
      .getByRole('region', { name: 'Terms of service' })
      .getByRole('button', { name: 'Write' })
      .click();
    await operator.getByLabel('Text').fill('# Sample heading\nSample <b>words</b>.');
    await checkScreen(operator, 'month-terms-editor');
    await button(operator, 'Publish').click();
    await expect(operator.getByRole('link', { name: 'Version 1' })).toBeVisible();
    await visitor.reload();
    await visitor.getByRole('contentinfo').getByRole('link', { name: 'Terms' }).click();
    await expect(visitor.getByRole('article')).toContainText('Sample <b>words</b>.');
    await checkScreen(visitor, 'month-terms');

    await merchant.goto(`${copy.desk}/tickets`);
    await expect(notices(merchant)).toContainText('terms of service');
    await checkScreen(merchant, 'month-accept');
    await button(merchant, 'I accept').click();
    await expect(notices(merchant)).toHaveCount(0);
    await operator.reload();
    await expect(operator.getByRole('region', { name: 'Acceptances' })).toContainText(copy.owner.name);
    await checkScreen(operator, 'month-legal');
  });

  await test.step('a copied store is reported, suspended and its owner banned', async () => {
    const stranger = await world.avatar('Stranger');
    await copy.owner.call('POST', `${copy.api}/tickets`, {
      customer_uuid: stranger.uuid,
      subject: 'Advert',
      description: 'Sample',
    });
    await visitor.goto(copy.portal);
    await button(visitor, 'Report this store').click();
    await visitor.getByRole('dialog').getByLabel('Message').fill('It sent me an advert.');
    await checkScreen(visitor, 'month-report');
    await button(visitor, 'Send report').click();
    await expect(visitor.getByText('Your report was sent')).toBeVisible();

    await openTab('Brands');
    await expect(operator.getByText('Its name looks like Fernhollow Atelier')).toBeVisible();
    await openTab('Safety');
    await expect(operator.getByRole('region', { name: 'IM use' })).toContainText('1 of 10 strangers');
    await operator.getByRole('region', { name: 'Reports' }).getByRole('button', { name: 'Suspend' }).click();
    await operator.getByLabel('Reason').fill('Adverts to strangers');
    await operator.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
    await expect(notices(merchant)).toContainText('Adverts to strangers');
    await visitor.reload();
    await expect(visitor.getByText('not available at the moment')).toBeVisible();

    await button(operator, 'Ban an avatar').click();
    await operator.getByLabel('Avatar name or UUID').fill(copy.owner.name);
    await operator.getByLabel('Reason').fill('Copied a store');
    await button(operator, 'Ban').click();
    await expect(merchant).toHaveURL(/returnUrl/);
    await checkScreen(operator, 'month-safety');
    await button(operator, 'Lift ban').click();
    await confirmPrompt(operator);
    await expect(operator.getByText('Nobody is banned')).toBeVisible();
  });

  await test.step('the relay goes, and the operator sees that inside a brand', async () => {
    const service = async () => (await fetch(`${demoUrl}/healthz/service`)).status;
    await openTab('Objects');
    await button(operator, 'Add Discord or a webhook').click();
    await operator.getByLabel('Webhook address').fill('no address');
    await button(operator, 'Save').click();
    await expect(operator.getByText('must start with https://')).toBeVisible();
    await checkScreen(operator, 'month-alert-address');
    await operator.goto('/dashboard/brands/1/tickets');
    await world.call('POST', '/sandbox/relay', { running: false });
    await skip(5);
    await expect(notices(operator)).toContainText('The relay has gone quiet');
    expect(await service()).toBe(503);
    await checkScreen(operator, 'month-outage');
    await world.call('POST', '/sandbox/relay', { running: true });
    await expect.poll(service).toBe(200);
    await skip(1);
    await expect(notices(operator)).toHaveCount(0);
  });

  await test.step('every act is in the log', async () => {
    await operator.goto('/operator?tab=log');
    for (const deed of [
      "Changed the site's logo",
      'Published version 1',
      'Suspended Fernho11ow',
      'Banned Owner',
      'Lifted the ban',
    ])
      await expect(operator.getByRole('main')).toContainText(deed);
  });
});
