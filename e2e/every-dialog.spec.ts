import { checkScreen } from './support/checks.ts';
import { sampleStore } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';

/** A button's name, a menu item's after `>`, or a key between brackets. */
type Step = string;

const DESK = '/dashboard/brands/1';

/** By page, what opens each dialog. The tests of a feature check the dialogs that need a scene of their own. */
const DIALOGS: Record<string, Record<string, Step[]>> = {
  [`${DESK}/tickets/$ticketId`]: {
    shortcuts: ['[?]'],
    status: ['[s]'],
    assignee: ['[a]'],
    tags: ['[t]'],
    snooze: ['[z]'],
    merge: ['[m]'],
    lightbox: ['sample-snapshot'],
    block: ['Customer actions', '>Block'],
    blocked: ['Customer actions', '>All blocked avatars'],
    erase: ['Customer actions', '>Erase their data'],
  },
  [`${DESK}/tickets?priority=high`]: { view: ['Save as a view'], 'bulk-change': ['[j]', '[x]', 'Assign'] },
  [`${DESK}/saved-replies`]: { 'saved-reply': ['Add Saved Reply'] },
  [`${DESK}/team`]: { role: ['Promote'] },
  [`${DESK}/knowledge-base`]: { category: ['Manage Categories', 'Add Category'] },
  [`${DESK}/settings?tab=ownership`]: { 'delete-brand': ['Delete Brand'] },
  [`${DESK}/setup-guide`]: { secret: ['Show HUD Secret'] },
  [`${DESK}/subscription`]: {
    extend: ['Extend Subscription'],
    renewal: ['Settings'],
    'payment-hud': ['Get the payment HUD'],
  },
  '/dashboard': { 'create-brand': ['Create a New Brand'] },
  '/dashboard?view=myAccount': { 'delete-account': ['Delete Account'] },
  '/operator?tab=objects': { pair: ['Pair another terminal'] },
  '/operator?tab=payments': { reverse: ['Reverse'] },
  '/sandbox': { rez: ['Rez a kiosk'], notecard: ['Add a notecard'], pay: ['Pay'] },
};

for (const [address, dialogs] of Object.entries(DIALOGS)) {
  test(`the dialogs of ${address} pass the checks, and close on Escape`, async ({ open, world }) => {
    const { owner, ids } = await sampleStore(world);
    const page = await open(owner, address.replace('$ticketId', String(ids.ticketId)), { hasMotion: true });
    const dialog = page.getByRole('dialog').last();
    await page.waitForLoadState('networkidle');
    if (address === '/sandbox') await page.getByLabel('Act as').selectOption({ label: 'Odette Sample' });

    for (const [name, steps] of Object.entries(dialogs)) {
      for (const step of steps) {
        if (step.startsWith('[')) await page.keyboard.press(step.slice(1, -1));
        else if (step.startsWith('>'))
          await page
            .getByRole('menuitem', { name: step.slice(1) })
            .first()
            .click();
        else
          await page
            .getByRole('button', { name: new RegExp(`^${step}`) })
            .first()
            .click();
      }
      await expect(dialog).toBeVisible();
      await expect(dialog.locator('.animate-pulse')).toHaveCount(0);
      await checkScreen(page, `dialog-${name}`);
      const title = await dialog.getByRole('heading').first().innerText();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog', { name: title })).toBeHidden();
    }
  });
}

test("on a phone, the menu is a sheet, and a toast leaves a dialog's buttons free", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, brand.desk, { width: 390 });
  await page.setViewportSize({ width: 390, height: 640 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await checkScreen(page, 'dialog-menu');
  await page.getByRole('dialog').getByRole('link', { name: 'Knowledge base' }).click();

  await page.getByRole('button', { name: 'Add Article' }).click();
  await page.getByLabel('Title').fill('Sample article');
  await page.getByRole('textbox', { name: 'Content' }).fill('Sample text');
  const save = page.getByRole('button', { name: 'Save Article' });
  await save.click();
  await expect(save).toBeHidden();
  const toast = page.getByRole('region', { name: 'Messages', includeHidden: true }).locator('p');
  await toast.hover();
  await page.getByRole('button', { name: 'Add Article' }).press('Enter');
  await expect(save).toBeVisible();
  const { y, height } = (await toast.boundingBox())!;
  expect(y + height).toBeLessThan(100);
});
