import type { Locator, Route } from '@playwright/test';
import { checkScreen, imageFile } from './support/checks.ts';
import { confirmPrompt } from './support/prompts.ts';
import { expect, test } from './support/test.ts';

const paste = (editor: Locator, html: string) =>
  editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', text);
    clipboardData.setData('text/plain', 'pasted');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

async function moveUpByKeyboard(
  handle: Locator,
  { from, to, endWith = 'Space' }: { from: number; to: number; endWith?: string },
) {
  const page = handle.page();
  const arrived = (position: number) =>
    expect(page.getByText(`Now at position ${position} of`)).toBeAttached();
  await handle.press('Space');
  await arrived(from);
  // dnd-kit starts listening for keys in a timer, which can run after it has announced the pick-up.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  for (let position = from - 1; position >= to; position--) {
    await page.keyboard.press('ArrowUp');
    await arrived(position);
  }
  await page.keyboard.press(endWith);
}

async function drag(handle: Locator, onto: Locator) {
  const { mouse } = handle.page();
  await handle.hover();
  const target = (await onto.boundingBox())!;
  await mouse.down();
  await mouse.move(target.x + 16, target.y + 20, { steps: 8 });
  await expect(handle).toHaveAttribute('aria-pressed', 'true');
  await mouse.up();
}

const WORD = `<style>p.MsoNormal{color:black}</style><p class=MsoNormal style='color:black'><b>Two steps</b><img src="https://elsewhere.example/a.png"></p>
${['Rez the box', 'Wear it'].map((text, n) => `<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${n + 1}.</span><![endif]><span style='color:black'>${text}</span></p>`).join('')}`;

test('an FAQ with an image is written, reordered by keyboard and by drag, and found by a customer', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  for (const question of ['Is there a demo?', 'Can I send a gift?']) {
    await brand.owner.call('POST', `${brand.api}/faqs`, { question, answer: '<p>Yes.</p>' });
  }
  const desk = await open(await world.member(brand, 'manager'), `${brand.desk}/faqs`);
  const answer = desk.getByRole('textbox', { name: 'Answer' });
  const picker = desk.locator('input[type=file]');

  await desk.getByRole('button', { name: 'Add New FAQ' }).click();
  await desk.getByLabel('Question').fill('How do I unpack my order?');
  await expect(desk.getByRole('button', { name: 'Save FAQ' })).toBeDisabled();
  await answer.click();
  await paste(answer, WORD);
  await expect(answer.locator('ol > li')).toHaveText(['Rez the box', 'Wear it']);
  await expect(desk.getByRole('alert')).toContainText('Pictures from elsewhere were left out');
  await picker.setInputFiles({ name: 'fake.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(desk.getByRole('alert')).toContainText('fake.png is not a valid image file');
  await picker.setInputFiles(await imageFile('box.png', 320, 120));
  await expect(answer.getByRole('img', { name: 'box' })).toBeVisible();
  await desk.getByRole('button', { name: 'Link' }).click();
  await desk.getByLabel('Link address').fill('not an address');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toContainText('Enter a web address');
  await desk.getByLabel('Link address').fill('secondlife://Sample Region/1/2/3');
  await desk.keyboard.press('Enter');
  await expect(answer.getByRole('link')).toBeVisible();

  await desk.reload();
  await expect(desk.getByLabel('Question')).toHaveValue('How do I unpack my order?');
  await expect(answer.getByRole('img', { name: 'box' })).toBeVisible();
  await checkScreen(desk, 'faqs');
  await desk.getByRole('button', { name: 'Save FAQ' }).click();
  await expect(answer).toBeHidden();

  const saved = async () =>
    (await world.call('GET', `${brand.api}/faqs`)).faqs.map((faq: any) => faq.question.split(' ')[0]);
  const handle = (start: string) => desk.getByRole('button', { name: `Reorder ${start}` });
  await moveUpByKeyboard(handle('How'), { from: 3, to: 1 });
  await expect.poll(saved).toEqual(['How', 'Is', 'Can']);
  await drag(handle('Is'), handle('Can'));
  await expect.poll(saved).toEqual(['How', 'Can', 'Is']);

  const portal = await open(await world.customer(brand), brand.portal, { width: 780 });
  await portal.getByLabel('Search FAQs').fill('REZ THE BOX');
  await expect(portal.getByText('Is there a demo?')).toBeHidden();
  await portal.getByText('How do I unpack my order?').click();
  await expect(portal.getByRole('img', { name: 'box' })).toHaveJSProperty('naturalWidth', 320);
  await expect(portal.getByRole('link', { name: 'secondlife://' })).toHaveAttribute(
    'href',
    'secondlife://Sample%20Region/1/2/3',
  );

  await desk.getByRole('button', { name: 'Edit Is there' }).click();
  await desk.getByLabel('Question').fill('Where is the demo?');
  await desk.keyboard.press('Enter');
  await desk.getByRole('button', { name: 'Delete Can I' }).click();
  await confirmPrompt(desk);
  await expect.poll(saved).toEqual(['How', 'Where']);
  await desk.getByRole('switch', { name: 'Show FAQs on Landing Page' }).click();
  await expect(desk.getByText('Disabled', { exact: true })).toBeVisible();
  expect(await saved()).toEqual([]);
});

test('an article is written in a new category, and a representative inserts it into a reply', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const { owner, api } = brand;
  await owner.call('POST', `${api}/knowledge-base`, {
    title: 'Refunds',
    category: 'Policies',
    content: '<p>Within 14 days.</p>',
  });
  const desk = await open(owner, `${brand.desk}/knowledge-base`);

  await desk.getByRole('button', { name: 'Manage Categories' }).click();
  await desk.getByRole('button', { name: 'Add Category' }).click();
  await desk.getByLabel('Name').fill('Deliveries');
  await desk.keyboard.press('Enter');
  await desk.getByRole('button', { name: 'Delete Policies' }).click();
  await expect(desk.getByText('Its 1 article will move to General. This cannot be undone.')).toBeVisible();
  await confirmPrompt(desk);
  await expect(desk.getByRole('button', { name: 'Delete Policies' })).toBeHidden();
  await checkScreen(desk, 'categories');
  await desk.getByRole('button', { name: 'Done' }).click();

  await desk.getByRole('button', { name: 'Add Article' }).click();
  await desk.getByLabel('Title').fill('Redelivery of the café set');
  await desk.getByRole('button', { name: 'Save Article' }).click();
  await expect(desk.getByRole('dialog').getByRole('alert')).toHaveText('Please fill in all required fields');
  await desk.getByLabel('Category', { exact: true }).selectOption('Deliveries');
  await desk.getByLabel('Tags').fill(' terminal,, Terminal , missing');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel('Tags')).toHaveValue('terminal, missing');
  await desk
    .getByRole('textbox', { name: 'Content' })
    .pressSequentially('Go to <128, 64> & then:\n1. Touch the terminal\nPick the item');
  await checkScreen(desk, 'article');
  await desk.getByRole('button', { name: 'Save Article' }).click();
  await expect(desk.getByRole('heading', { level: 2 })).toHaveText(['General', 'Deliveries']);
  await desk.getByRole('list', { name: 'General' }).getByRole('button', { name: 'Active' }).click();
  await desk.getByRole('list', { name: 'Deliveries' }).getByRole('button', { name: 'Show Content' }).click();
  await checkScreen(desk, 'knowledge-base');
  await desk.getByLabel('Search articles').fill('nothing like it');
  await expect(desk.getByText('Try adjusting your search or filters')).toBeVisible();

  const agent = await world.member(brand, 'representative');
  const { id } = await (await world.customer(brand)).fileTicket('Nothing arrived');
  await owner.call('PATCH', `${api}/tickets/${id}/quick-update`, { assigned_to: agent.id });
  const page = await open(agent, `${brand.desk}/tickets/${id}`);
  await page.getByRole('button', { name: 'Knowledge Base' }).click();
  const panel = page.getByRole('dialog', { name: 'Knowledge Base' });
  await expect(panel.getByRole('listitem')).toHaveText([/Redelivery/]);
  await panel.getByLabel('Search articles').fill('CAFE');
  await expect(panel.getByRole('heading', { name: 'Search Results' })).toBeVisible();
  await checkScreen(page, 'knowledge-panel');
  await panel.getByRole('button', { name: 'Redelivery' }).click();
  const text = 'Go to <128, 64> & then:\n\n1. Touch the terminal\n2. Pick the item';
  await panel.getByRole('button', { name: 'Copy' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await checkScreen(page, 'knowledge-article');
  await panel.getByRole('button', { name: 'Insert into reply' }).click();
  await expect(page.getByRole('textbox', { name: 'Reply', exact: true })).toHaveValue(text);
});

test('articles and categories are dragged into order', async ({ world, open }) => {
  const { owner, api, desk } = await world.brand(undefined, { plan: null });
  const base = `${api}/knowledge-base`;
  for (const title of ['Refunds', 'Gifts'])
    await owner.call('POST', base, { title, category: 'Policies', content: '<p>Ask us.</p>' });
  const page = await open(owner, `${desk}/knowledge-base`);
  const handle = (name: string) => page.getByRole('button', { name: `Reorder ${name}` });

  await drag(handle('Refunds'), handle('Gifts'));
  await expect
    .poll(async () => (await owner.call('GET', base)).articles)
    .toMatchObject([{ title: 'Gifts' }, { title: 'Refunds' }]);
  await expect(page.getByRole('list', { name: 'Policies' }).getByRole('listitem')).toHaveText([
    /Gifts/,
    /Refunds/,
  ]);

  await page.getByRole('button', { name: 'Manage Categories' }).click();
  const saved = async () =>
    (await owner.call('GET', `${base}/categories/manage`)).categories.map(({ name }: any) => name);
  await drag(handle('Product Info'), handle('Policies'));
  await expect.poll(saved).toEqual(['Troubleshooting', 'Policies', 'Product Info', 'Procedures', 'General']);
  await moveUpByKeyboard(handle('General'), { from: 5, to: 1 });
  await expect.poll(saved).toEqual(['General', 'Troubleshooting', 'Policies', 'Product Info', 'Procedures']);

  // Escape puts a card back, and leaves the dialog open.
  await moveUpByKeyboard(handle('Policies'), { from: 3, to: 2, endWith: 'Escape' });
  await expect(page.getByText('Put back at position 3')).toBeAttached();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('an FAQ cannot be saved while any of its images is on its way, and a category keeps its draft', async ({
  world,
  open,
}) => {
  const brand = await world.brand(undefined, { plan: null });
  const desk = await open(brand.owner, `${brand.desk}/faqs`);
  const save = desk.getByRole('button', { name: 'Save FAQ' });
  await desk.getByRole('button', { name: 'Add New FAQ' }).click();
  await desk.getByLabel('Question').fill('What is in the box?');
  const held: Route[] = [];
  await desk.route('**/upload-image', (route) => void held.push(route));
  for (const name of ['first.png', 'second.png'])
    await desk.locator('input[type=file]').setInputFiles(await imageFile(name, 320, 120));
  await expect.poll(() => held.length).toBe(2);
  await held[0]!.continue();
  await expect(desk.getByRole('img', { name: 'first' })).toBeVisible();
  await expect(save).toBeDisabled();
  await held[1]!.continue();
  await expect(save).toBeEnabled();

  const addCategory = async () => {
    await desk.goto(`${brand.desk}/knowledge-base`);
    await desk.getByRole('button', { name: 'Manage Categories' }).click();
    await desk.getByRole('button', { name: 'Add Category' }).click();
  };
  await addCategory();
  await desk.getByLabel('Name', { exact: true }).fill('Sizing');
  await addCategory();
  await expect(desk.getByLabel('Name', { exact: true })).toHaveValue('Sizing');
  await desk.getByRole('button', { name: 'Save Category' }).click();
  await expect(desk.getByRole('button', { name: 'Save Category' })).toBeHidden();
  await addCategory();
  await expect(desk.getByLabel('Name', { exact: true })).toHaveValue('');
});
