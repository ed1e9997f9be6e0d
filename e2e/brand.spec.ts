import sharp from 'sharp';
import { checkScreen, imageFile } from './support/checks.ts';
import { confirmPrompt } from './support/prompts.ts';
import { expect, test } from './support/test.ts';

/** Three squares side by side: red, green and blue. */
async function stripes() {
  const square = (background: string) => ({
    create: { width: 300, height: 300, channels: 3 as const, background },
  });
  const buffer = await sharp({ create: { ...square('#0f0').create, width: 900 } })
    .composite([
      { input: square('#f00'), left: 0, top: 0 },
      { input: square('#00f'), left: 600, top: 0 },
    ])
    .png()
    .toBuffer();
  return { name: 'stripes.png', mimeType: 'image/png', buffer };
}

test('the profile refuses a bad logo or link and keeps what was typed, and a logo is cropped', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, brand.desk);
  await expect(page.getByText('Start with the setup guide')).toBeVisible();
  const dismissed = page.waitForResponse(/\/dismiss$/);
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await dismissed;
  await page.reload();
  await expect(page.getByRole('link', { name: 'Brand Profile' })).toBeVisible();
  await expect(page.getByText('Start with the setup guide')).toBeHidden();

  await page.getByRole('link', { name: 'Brand Profile' }).click();
  await page.getByLabel('Brand name').fill('Moth @ Lantern');
  await expect(page.getByRole('alert')).toContainText('cannot contain @');
  await page.getByLabel('Brand name').fill('Moth & Lantern');
  await page.reload();
  await expect(page.getByLabel('Brand name')).toHaveValue('Moth & Lantern');
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles(await imageFile('small.png', 200, 200));
  await expect(page.getByRole('alert')).toHaveText('Logo must be at least 250px wide.');
  const picture = await stripes();
  await picker.setInputFiles({
    ...picture,
    buffer: await sharp(picture.buffer)
      .removeAlpha()
      .png()
      .toBuffer()
      .then((opaque) => sharp(opaque).ensureAlpha(0.5).toBuffer()),
  });
  await expect(page.getByRole('alert')).toContainText('Logo cannot have transparency.');

  await picker.setInputFiles(picture);
  const area = page.getByRole('group', { name: 'Crop area' });
  await expect(area).toBeVisible();
  await checkScreen(page, 'crop');
  await page.getByLabel('Zoom').fill('1.5');
  await area.hover();
  await page.mouse.down();
  await page.mouse.move(1400, 450, { steps: 4 });
  await page.mouse.up();
  await page.getByRole('button', { name: 'Crop & Save' }).click();
  await expect(page.getByText('Not saved yet')).toBeVisible();

  await page.getByLabel('Website').fill('moth and lantern');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('alert')).toContainText('Enter a full web address');
  await expect(page.getByLabel('Brand name')).toHaveValue('Moth & Lantern');
  await page.getByLabel('Website').fill('https://moth.example.com');
  await brand.owner.call('PUT', `${brand.api}/profile`, { custom_message: 'Written meanwhile' });
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Brand settings saved successfully!')).toBeVisible();
  await page.getByLabel('Brand name').focus();
  await checkScreen(page, 'profile');

  const saved = async () => (await brand.owner.call('GET', brand.api)).brand;
  const logo = sharp(await (await page.request.get((await saved()).logo_url)).body());
  expect(await logo.metadata()).toMatchObject({ format: 'png', width: 250, height: 250 });
  expect((await logo.stats()).channels.slice(0, 3).map(({ mean }) => Math.round(mean))).toEqual([255, 0, 0]);

  await page.getByRole('button', { name: 'Delete logo' }).click();
  await confirmPrompt(page);
  await expect(page.getByText('Will be deleted')).toBeVisible();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect.poll(saved).toMatchObject({
    name: 'Moth & Lantern',
    custom_message: 'Written meanwhile',
    social_links: { website: 'https://moth.example.com' },
    logo_url: null,
  });
});

test("saving the profile undoes none of a colleague's changes", async ({ world, open }) => {
  const brand = await world.brand(undefined, { plan: null });
  const page = await open(brand.owner, `${brand.desk}/profile`);
  await page.getByLabel('Website').fill('https://mine.example.com');
  const social_links = { social_link_1: 'https://theirs.example.com' };
  await brand.owner.call('PUT', `${brand.api}/profile`, { name: 'Renamed Meanwhile', social_links });
  await expect(page.getByRole('link', { name: 'Back to Renamed Meanwhile' })).toBeVisible();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Brand settings saved successfully!')).toBeVisible();
  const saved = async () => (await brand.owner.call('GET', brand.api)).brand;
  expect(await saved()).toMatchObject({
    name: 'Renamed Meanwhile',
    social_links: { ...social_links, website: 'https://mine.example.com' },
  });

  await page.getByLabel('Marketplace').fill('https://draft.example.com');
  const later = { description: 'Written meanwhile', social_links: { website: 'https://new.example.com' } };
  await brand.owner.call('PUT', `${brand.api}/profile`, later);
  await page.reload();
  await expect(page.getByLabel('Marketplace')).toHaveValue('https://draft.example.com');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect.poll(saved).toMatchObject({
    description: later.description,
    social_links: { ...later.social_links, marketplace_url: 'https://draft.example.com' },
  });
});

test('a co-owner changes every setting, and rewrites a template that is then sent as previewed', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const page = await open(await world.member(brand, 'co-owner'), `${brand.desk}/settings`);
  const card = (name: string) => page.getByRole('region', { name, exact: true });
  const go = (name: string) =>
    page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name }).click();

  await page.getByLabel('Minutes').fill('2000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 1 to 1440');
  await page.getByLabel('Minutes').fill('45');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Reply edit window setting saved successfully')).toBeVisible();
  await expect(card('Reply Edit Window').getByRole('button', { name: 'Save' })).toBeDisabled();
  await page.getByLabel('Close resolved tickets').click();
  await page.getByLabel('Archive closed tickets').click();
  await expect(card('Auto-Archive').getByRole('textbox')).toHaveValue('7');
  await go('In-world');
  await page.getByLabel('Notecards').click();
  await go('Team access');
  await page.getByLabel('Managers can invite').click();
  await page.getByLabel('Maximum team size').fill('9');
  await page.getByLabel('Invitation expiry').fill('');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Invitation settings saved successfully')).toBeVisible();
  await expect(page.getByLabel('Invitation expiry')).toHaveValue('168');
  await expect(page.getByLabel('Maximum team size')).toHaveValue('9');
  expect((await brand.owner.call('GET', brand.api)).brand).toMatchObject({
    reply_edit_window_minutes: 45,
    auto_close_days: null,
    auto_archive_days: 7,
    managers_can_invite: true,
    max_team_size: 9,
  });
  await go('Ownership');
  await expect(card('Export')).toBeVisible();
  await expect(card('Delete Brand')).toBeHidden();
  await go('In-world');
  await expect(page.getByLabel('Notecards')).not.toBeChecked();

  await page.getByRole('button', { name: 'Show', exact: true }).click();
  const secret = await page.getByLabel('HUD secret', { exact: true }).innerText();
  await page.getByRole('button', { name: 'Regenerate' }).click();
  await confirmPrompt(page);
  await expect(page.getByLabel('HUD secret', { exact: true })).not.toHaveText(secret);

  await page.getByRole('link', { name: 'Manage Templates' }).click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(13);
  await card('Member promoted').getByRole('button', { name: 'Edit' }).click();
  const wording = page.getByRole('textbox', { name: 'Instant message' });
  await wording.fill('Well done [NAME]');
  await expect(page.getByRole('alert')).toHaveText('Unknown placeholder: [NAME]');
  await wording.fill('月'.repeat(400));
  await expect(card('Preview')).toContainText('so it is shortened');
  await wording.fill('Félicitations, ');
  await page.getByRole('button', { name: '[ROLE]' }).click();
  const expected = `${brand.name}: Félicitations, Manager`;
  await expect(card('Preview')).toContainText(`${Buffer.byteLength(expected)} / 1023 bytes${expected}`);
  await checkScreen(page, 'templates');
  await page.getByRole('button', { name: 'Save Template' }).click();
  await expect(card('Member promoted')).toContainText('Customised');

  const agent = await world.member(brand, 'representative');
  const promote = () => brand.owner.call('PUT', `${brand.api}/members/${agent.id}/role`, { role: 'manager' });
  expect((await world.messageAfter(agent, /Félicitations/, promote)).text).toBe(expected);
});

test('a brand is transferred by in-world code, and its new owner deletes it', async ({ world, open }) => {
  const brand = await world.brand();
  const heir = await world.member(brand, 'manager');
  const page = await open(brand.owner, `${brand.desk}/settings`);
  await expect(page.getByLabel('Assign new tickets to')).toBeVisible();

  await page.getByRole('link', { name: 'Ownership' }).click();

  await page.getByRole('button', { name: 'Transfer Ownership' }).click();
  await page.getByLabel('New owner').selectOption({ label: `${heir.name} (Manager)` });
  const code = await world.codeAfter(brand.owner, () =>
    page.getByRole('button', { name: 'Send Code' }).click(),
  );
  await expect(page.getByRole('button', { name: 'Confirm Transfer' })).toBeDisabled();
  await page.getByLabel('Confirmation code').fill(code === '000000' ? '000001' : '000000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('That code is not right.');
  await checkScreen(page, 'transfer');
  await page.getByLabel('Confirmation code').fill(code);
  await page.keyboard.press('Enter');
  await expect(page.getByText('You are now a co-owner.')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Done' }).click()]);
  await expect(page.getByRole('heading', { name: 'Export' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Delete Brand' })).toBeHidden();

  const desk = await open(heir, `${brand.desk}/settings?tab=ownership`);
  await desk.getByRole('button', { name: 'Delete Brand' }).click();
  const last = await world.codeAfter(heir, () => desk.getByRole('button', { name: 'Send Code' }).click());
  await desk.getByLabel('Confirmation code').fill(last);
  await desk.getByRole('button', { name: 'Confirm Deletion' }).click();
  await expect(desk.getByText('Create a new brand to get started')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Brand not found' })).toBeVisible();
});
