import type { Page } from '@playwright/test';
import type { AnyRouter } from '@tanstack/react-router';
import { QUEUE_LABELS, QUEUES } from '#contracts/support/queues/rules.ts';
import { checkScreen } from './support/checks.ts';
import { sampleOwner, sampleStore, SUBJECT } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';

declare const __TSR_ROUTER__: AnyRouter;

/** An address as the router spells it, and text that it shows. One with no name leads to a screen that has one. */
type Visit = [address: string, shows: string, name?: string];

const DESK = '/dashboard/brands/$brandId';
const PORTAL = '/brands/$brandId';

const VISITS = {
  visitor: [
    ['/', 'Sample testimonial', 'landing'],
    ['/login', 'Odette Sample', 'login'],
    ['/sandbox', 'Fernhollow Atelier kiosk', 'sandbox'],
    ['/setup', 'This link cannot set up the desk', 'no-setup-link'],
    ['/developers', '/quick-update', 'api-reference'],
    ['/help/$', 'The manual has no such page', 'no-manual-page'],
    ['/legal/$page', 'has not published that page', 'no-legal-page'],
    ['/ui-test', 'Component gallery', 'gallery'],
    ['/test-preview', 'Component gallery'],
    ['/phase2-test', 'Component gallery'],
    ['/phase3-test', 'Component gallery'],
    ['/customer-short', 'Missing code in URL.', 'no-short-link'],
    ['/customer-auth', 'Sign in with your avatar', 'sign-in-without-brand'],
    ['/customer-test?brandId=$brandId', 'At the kiosk', 'customer-sign-in'],
    [PORTAL, 'Please sign in to submit', 'portal'],
    [`${PORTAL}?preview=1`, 'This is what customers see', 'portal-preview'],
    [`${PORTAL}?topic=3`, 'Which mesh bodies', 'topic'],
    [`${PORTAL}/articles/$articleId`, 'Torso muscles', 'article'],
    [`${PORTAL}/$`, 'Page Not Found', 'not-on-portal'],
    ['/s/$slug', 'Brand Not Found', 'no-store'],
    ['/brands/999999', 'Brand Not Found', 'no-portal'],
  ],
  customer: [
    [PORTAL, SUBJECT, 'portal'],
    [`${PORTAL}/tickets/history`, 'Support History', 'history'],
    [`${PORTAL}/customer-tickets/$ticketId`, 'I think I threw the box away', 'ticket'],
    [`${PORTAL}/customer-tickets/999999`, 'Ticket Not Found', 'no-ticket'],
  ],
  tickets: [
    ['/$', 'Lantern & Loom'],
    ['/dashboard', 'Lantern & Loom', 'brands'],
    [DESK, 'Statistics Overview', 'dashboard'],
    [`${DESK}/tickets`, 'Juniper Example', 'list'],
    ...QUEUES.map((queue): Visit => [`${DESK}/tickets?queue=${queue}`, QUEUE_LABELS[queue], queue]),
    ['/tickets/$ticketId', 'I think I threw the box away'],
    [`${DESK}/tickets/$ticketId`, 'I think I threw the box away', 'ticket'],
    [`${DESK}/tickets/999999`, 'Ticket Not Found', 'no-ticket'],
    ['/notifications', 'Notifications', 'notifications'],
    ['/notifications?filter=unread', 'Notifications', 'unread'],
    ['/dashboard?view=myAccount', 'Signed-in Devices', 'account'],
    ['/dashboard/brands/999999', 'Brand not found', 'no-brand'],
  ],
  office: [
    [`${DESK}/saved-replies`, 'Saved Replies', 'saved-replies'],
    [`${DESK}/insights`, 'By tag', 'insights'],
    [`${DESK}/store`, 'Bramble Boots', 'products'],
    [`${DESK}/store?tab=sales`, 'Another vendor system', 'sales'],
    [`${DESK}/store?tab=refunds`, 'L$5,000 left today', 'refunds'],
    [`${DESK}/team`, 'Rhea Sample', 'team'],
    [`${DESK}/team?agent=$agentId`, 'Individual Ratings', 'performance'],
    [`${DESK}/faqs`, 'Customer FAQs', 'faqs'],
    [`${DESK}/knowledge-base`, 'Show Content', 'knowledge-base'],
    [`${DESK}/profile`, 'Brand Profile', 'profile'],
    [`${DESK}/settings`, 'Assign new tickets to', 'settings'],
    [`${DESK}/settings?tab=hours`, 'Holidays', 'settings-hours'],
    [`${DESK}/settings?tab=import`, 'Import your history', 'settings-import'],
    [`${DESK}/rules`, 'Send a receipt', 'rules'],
    [`${DESK}/settings?tab=portal`, 'Ticket Form', 'settings-portal'],
    [`${DESK}/settings?tab=team`, 'Managers can invite', 'settings-team'],
    [`${DESK}/settings?tab=in-world`, 'Instant messages', 'settings-in-world'],
    [`${DESK}/settings?tab=channels`, 'Get a new command', 'settings-channels'],
    [`${DESK}/settings?tab=ownership`, 'Ownership Transfer', 'settings-ownership'],
    [`${DESK}/notification-templates`, 'In-World Notification Templates', 'templates'],
    [`${DESK}/integrations`, 'Create Key', 'integrations'],
    [`${DESK}/audit-log`, 'Audit Log', 'audit-log'],
    [`${DESK}/setup-guide`, 'Brand Setup Guide', 'setup-guide'],
    [`${DESK}/subscription`, 'Subscription History', 'subscription'],
  ],
  operator: [
    ['/operator?tab=overview', 'About to end', 'overview'],
    ['/operator?tab=payments', 'Top-up at the terminal', 'payments'],
    ['/operator?tab=plans', 'Terms of sale', 'plans'],
    ['/operator?tab=ledger', 'Avatar or brand', 'ledger'],
    ['/operator?tab=ledger&holder=Odette Sample', 'Adjust the balance', 'account'],
    ['/operator?tab=brands', 'VIP', 'brands'],
    ['/operator?tab=brands&merchant=1', 'Spent on plans', 'merchant'],
    ['/operator?tab=safety', 'Banned avatars', 'safety'],
    ['/operator?tab=announcements', 'New announcement', 'announcements'],
    ['/operator?tab=objects', 'Paired objects', 'objects'],
    ['/operator?tab=site', 'Testimonials', 'site'],
    ['/operator?tab=legal', 'What the desk stores', 'legal'],
    ['/operator?tab=backups', 'Back up now', 'backups'],
    ['/operator?tab=log', 'Operator console', 'log'],
  ],
  newcomer: [
    ['/welcome', 'Getting started', 'welcome'],
    ['/dashboard', 'Welcome, ', 'brands'],
    ['/notifications', 'No notifications', 'notifications'],
    ['/dashboard?view=myAccount', 'Signed-in Devices', 'account'],
  ],
  empty: [
    [DESK, 'Start with the setup guide', 'dashboard'],
    [`${DESK}/tickets`, 'No tickets have been created yet.', 'list'],
    [`${DESK}/tickets?queue=needs_reply`, 'Nobody is waiting', 'queue'],
    [`${DESK}/saved-replies`, 'No saved replies yet', 'saved-replies'],
    [`${DESK}/insights`, 'No tickets in the last', 'insights'],
    [`${DESK}/team`, 'Team Members', 'team'],
    [`${DESK}/team?agent=$agentId`, 'Nothing to read yet', 'performance'],
    [`${DESK}/faqs`, 'No FAQs yet', 'faqs'],
    [`${DESK}/knowledge-base`, 'No articles', 'knowledge-base'],
    [`${DESK}/profile`, 'Brand Profile', 'profile'],
    [`${DESK}/integrations`, 'Create Key', 'integrations'],
    [`${DESK}/audit-log`, 'Audit Log', 'audit-log'],
    [`${DESK}/setup-guide`, 'Brand Setup Guide', 'setup-guide'],
    [`${DESK}/subscription`, 'Trial', 'subscription'],
    [PORTAL, 'Submit Ticket', 'portal'],
    [`${PORTAL}/tickets/history`, 'You have no tickets here yet', 'history'],
  ],
} satisfies Record<string, Visit[]>;

/** Follows the addresses without reloading, so that axe is loaded once. */
async function tour(page: Page, group: keyof typeof VISITS, ids: Record<string, number> = {}) {
  const waiting = new Set<unknown>();
  page.on('request', (request) => waiting.add(request));
  page.on('requestfinished', (request) => waiting.delete(request));
  page.on('requestfailed', (request) => waiting.delete(request));
  const main = page.getByRole('main');
  await expect(main).toBeVisible();

  const visits: Visit[] = VISITS[group];
  for (const [address, shows, name] of visits) {
    await test.step(address, async () => {
      const href = address.replace(/\$(\w*)/g, (_, id: string) => String(ids[id] ?? 'nowhere'));
      await page.evaluate((to) => __TSR_ROUTER__.navigate({ href: to }), href);
      await expect(main).toContainText(shows);
      await expect.poll(() => waiting.size, { intervals: [25] }).toBe(0);
      // The gallery has one sample of each.
      const samples = shows === 'Component gallery' ? 1 : 0;
      await expect(main.locator('.animate-pulse:not(.rounded-full), [aria-busy=true]')).toHaveCount(samples);
      await expect(main.getByRole('alert').getByRole('button', { name: 'Retry' })).toHaveCount(samples);
      if (name) await checkScreen(page, `${group}-${name}`);
    });
  }
}

test('every route and every tab of the console has a visit', async ({ open, world }) => {
  const addresses = Object.values(VISITS).flatMap((visits) => visits.map(([address]) => address));
  const page = await open(await sampleOwner(world), '/operator');
  const tabs = page.getByRole('navigation', { name: 'Console' }).getByRole('link');
  await expect(tabs).not.toHaveCount(0);
  expect(await tabs.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual(
    VISITS.operator.map(([address]) => address).filter((address) => !address.includes('&')),
  );

  const routes = await page.evaluate(() => Object.keys(__TSR_ROUTER__.routesByPath));
  const paths = addresses.map((address) => address.split('?')[0]).filter((path) => !path!.endsWith('999999'));
  expect(new Set(routes)).toEqual(new Set(paths));
});

test('the screens that need no sign-in', async ({ open }) => {
  await tour(await open(null, '/'), 'visitor', { brandId: 1, articleId: 3 });
});

test("the sample store's portal", async ({ open, world }) => {
  const { ticket, ids } = await sampleStore(world);
  const { objects } = await world.call('GET', '/sandbox/world');
  const kiosk = objects.find(({ kind, brand }: any) => kind === 'kiosk' && brand.id === ids.brandId);
  const avatar = { uuid: ticket.customer_uuid, name: ticket.customer_avatar_name };
  const customer = await world.customer({ id: ids.brandId, kioskId: kiosk.id }, avatar);
  await tour(await open(customer, '/brands/1'), 'customer', ids);
});

for (const group of ['tickets', 'office', 'operator'] as const) {
  test(`the sample store's ${group} screens`, async ({ open, world }) => {
    const { owner, ids } = await sampleStore(world);
    await tour(await open(owner, '/dashboard'), group, ids);
  });
}

test('the screens of an account with no brand', async ({ open, world }) => {
  const { storage } = await world.signUp();
  await tour(await open({ storage: { ...storage, isNewUser: 'true' } }, '/welcome'), 'newcomer');
});

test("a new brand's empty screens", async ({ open, world }) => {
  const brand = await world.brand(undefined, { plan: null });
  const customer = await world.customer(brand);
  const page = await open({ storage: { ...brand.owner.storage, ...customer.storage } }, brand.desk);
  await tour(page, 'empty', { brandId: brand.id, agentId: brand.owner.id });
});
