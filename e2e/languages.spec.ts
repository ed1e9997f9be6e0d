import type { Page } from '@playwright/test';
import { articlePath } from '#contracts/content/help-centre/rules.ts';
import { PSEUDO } from '#contracts/platform/languages.ts';
import { checkScreen, imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import type { Brand, World } from './support/world.ts';

/** Names and symbols, which no language translates. */
const NAMES =
  /https?:\S+|(Owner|Customer) Tester\d+|Rezdesk( Relay)?|Linden (Lab|Research, Inc)|Second Life|L\$|PNG|JPG|GIF|WebP|MB/g;

const englishIn = (text: string) => text.replace(NAMES, '').match(/[a-z]{2,}/gi) ?? [];

/** Runs in the page: all that it shows or tells a screen reader. */
function wordsOnPage() {
  const texts = [document.title];
  for (const element of document.querySelectorAll(
    '#root *, body > div:not(#root), body > div:not(#root) *',
  )) {
    if (element.closest('[translate=no]')) continue;
    texts.push(
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
    texts.push(
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent! : '')),
    );
  }
  return texts.join('\n');
}

const expectNoEnglish = async (page: Page, where: string) =>
  expect(englishIn(await page.evaluate(wordsOnPage)), where).toEqual([]);

async function speaker(world: World, language: string) {
  const { name } = await world.avatar('Customer');
  return world.call('POST', '/sandbox/avatars', { name, language });
}

async function giveFitAForm({ owner, api }: Brand) {
  const fit = (await owner.call('GET', `${api}/ticket-topics`)).topics[2];
  await owner.call('PUT', `${api}/topics/${fit.id}`, {
    ...fit,
    fields: [{ id: 'body', label: 'ボディ', required: true }],
  });
  return fit.id as number;
}

test('in Japanese on a phone, a customer goes from the kiosk to an answer without a word of English', async ({
  open,
  world,
}) => {
  const brand = await world.brand('さくら工房');
  const { owner, api } = brand;
  const topic_id = await giveFitAForm(brand);
  const { faq } = await owner.call('POST', `${api}/faqs`, {
    question: 'Which size?',
    answer: 'Try the demo.',
    topic_id,
  });
  await owner.call('PUT', `${api}/faqs/${faq.id}/versions/ja`, {
    question: 'サイズの選び方',
    answer: 'デモをお試しください。',
  });

  const avatar = await speaker(world, 'ja');
  const page = await open(null, await world.touchKiosk(brand, avatar), { width: 360, locale: 'ja-JP' });
  await expect(page.getByRole('heading', { name: '何かお困りですか？' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(page.getByText('サイズの選び方')).toBeVisible();
  await expectNoEnglish(page, 'home');

  await page.getByRole('link', { name: 'サイズが合わない' }).click();
  await expect(page.getByText('デモをお試しください。')).toBeVisible();
  await page.getByLabel('件名').fill('ドレスが小さいです');
  await page.getByLabel('内容').fill('肩のあたりから肌が見えてしまいます。');
  await page.getByRole('button', { name: '送信する' }).click();
  await expect(page.getByText('「ボディ」を入力してください')).toBeVisible();
  await expect(page.getByLabel('ボディ')).toBeFocused();
  await page.getByLabel('ボディ').fill('さくらボディ');
  await page.reload();
  await expect(page.getByLabel('ボディ')).toHaveValue('さくらボディ');
  await expectNoEnglish(page, 'topic');
  await page.getByRole('button', { name: '送信する' }).click();
  await expect(page.getByText(/を受け付けました/)).toBeInViewport();
  await expectNoEnglish(page, 'sent');

  const [ticket] = (await owner.call('GET', `${api}/tickets`)).tickets;
  expect(ticket).toMatchObject({
    language: 'ja',
    topic_id,
    answers: [{ label: 'ボディ', value: 'さくらボディ' }],
  });
  const im = await world.messageAfter(avatar, /回答がありました/, () =>
    owner.call('POST', `${api}/tickets/${ticket.id}/replies`, {
      message: '大きいサイズをお送りします。',
      status: 'resolved',
    }),
  );
  expect(englishIn((await world.inbox(avatar)).map(({ text }) => text).join(' '))).toEqual([]);
  await page.goto(im.url!);
  await expect(page.getByText('大きいサイズをお送りします。')).toBeVisible();
  await expect(page.getByRole('button', { name: '評価を送信' })).toBeVisible();
  await expectNoEnglish(page, 'ticket');
  await checkScreen(page, 'ja-ticket', [780, 360]);
});

test("the language is the customer's choice, else the browser's, else the viewer's, and the staff side stays English", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const avatar = await speaker(world, 'fr');
  const visit = async (locale: string, language: string) => {
    const page = await open(brand.owner, await world.touchKiosk(brand, avatar), { locale });
    await expect(page.locator('[name=subject]')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    return page;
  };
  await visit('nl-NL', 'fr');
  const page = await visit('de-AT', 'de');
  await page.getByLabel('Betreff').fill('Noch nicht gesendet');
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByLabel('Sprache').selectOption('es');
  await saved;
  await expect(page.getByLabel('Asunto')).toHaveValue('Noch nicht gesendet');
  await expect(page.getByLabel('Idioma')).toBeFocused();
  await visit('de-AT', 'es');

  await page.evaluate((href) => (window as any).__TSR_ROUTER__.navigate({ href }), brand.desk);
  await expect(page.getByText('Not affiliated with')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('in the pseudo-language, no customer screen has untranslated text', async ({ open, world }) => {
  const brand = await world.brand('店');
  const { owner, api, portal } = brand;
  const topic_id = await giveFitAForm(brand);
  await owner.call('PUT', `${api}/form-fields`, {
    form_fields: { product: 'required', bought_at: 'optional', order_id: 'optional' },
  });
  await owner.call('PUT', `${api}/profile`, {
    slurl: 'https://maps.secondlife.com/secondlife/1/1/1/1',
    social_links: { website: 'https://example.com', marketplace_url: 'https://example.com/1' },
  });
  for (const n of [1, 2, 3, 4])
    await owner.call('POST', `${api}/faqs`, { question: `質問 ${n}`, answer: '回答', topic_id });
  const { article } = await owner.call('POST', `${api}/knowledge-base`, {
    title: '質問の記事',
    content: '本文',
    category: 'General',
    is_public: true,
    topic_id,
  });
  await owner.call('PATCH', `${api}/commerce-settings`, { self_service_enabled: true });
  const customer = await world.customer(brand);
  for (const n of [1, 2, 3, 4])
    await owner.call('POST', `${api}/sales`, {
      external_id: String(n),
      product_name: '商品',
      price_l: 100,
      payer_uuid: customer.uuid,
      payer_name: customer.name,
    });
  const file = async () =>
    (
      await customer.call('POST', `${api}/customer-tickets`, {
        subject: '件名',
        description: '内容',
        product: '商品',
      })
    ).ticket.id;
  const [answered, merged] = [await file(), await file()];
  await owner.call('POST', `${api}/tickets/${merged}/merge`, { into: answered });

  let page = await open(null, portal, { locale: PSEUDO });
  const check = async (where: string, shown: string) => {
    await expect(page.locator(shown).first(), where).toBeVisible();
    await expect(page.locator('.animate-pulse, .animate-spin')).toHaveCount(0);
    await expectNoEnglish(page, where);
  };
  const visit = async (address: string, shown = 'h1') => (await page.goto(address), check(address, shown));
  const press = async (control: string, shown: string) => (
    await page.locator(control).first().click(),
    check(control, shown)
  );

  await visit(portal, 'details');
  await visit(`${portal}?preview=1`, 'details');
  for (const address of [
    '/brands/999999',
    '/s/nobody',
    `${portal}/nowhere`,
    articlePath(brand.id, article.id),

    '/customer-auth',
    '/customer-short',
    `/customer-short?code=spent&brandId=${brand.id}`,
  ])
    await visit(address);
  await visit(articlePath(brand.id, 999_999), 'main .text-center');
  await visit(`/customer-test?brandId=${brand.id}`);
  await press('[type=submit]', '[role=alert]');
  await page.locator('[name=avatar]').fill('名前');
  await page.keyboard.press('Enter');
  await check('a name that the server refuses', '[role=alert]');
  await page.locator('[name=avatar]').fill(customer.name);
  await press('[type=submit]', 'form [role=status]');

  page = await open(customer, portal, { locale: PSEUDO });
  await check('home', 'main li button');
  await page.getByRole('searchbox').fill('質問');
  await check('found', '[role=search] details');
  await page.getByRole('searchbox').fill('無関係');
  await check('nothing found', '[role=search] [role=status]');
  await press('main li button', 'nav .text-accent');
  await visit(`${portal}?topic=${topic_id}`, 'details');
  await press('[type=submit]', '[role=alert]');
  const images = await Promise.all(['1', '2', '3', '4'].map((name) => imageFile(name)));
  await page
    .locator('[type=file]')
    .setInputFiles([{ name: '0', mimeType: 'text/plain', buffer: Buffer.from('0') }, ...images]);
  await page.locator('[name=email]').fill('@');
  await page.locator('[name=subject]').fill('質問');
  await check('a form with faults', 'form details');
  for (const [name, text] of Object.entries({ description: '内容', email: '', 'answers.body': '体' }))
    await page.locator(`form [name="${name}"]`).fill(text);
  await page.route('**/customer-tickets', (route) => route.abort(), { times: 1 });
  await press('[type=submit]', 'form > [role=alert]');
  await press('[type=submit]', '[role=status] a');

  await press('[role=status] a', 'article');
  await press('article li button', '[role=dialog] img');
  await page.keyboard.press('Escape');
  await press('article > button', '[role=dialog] textarea');
  await page.locator('[role=dialog] textarea').fill('');
  await press('[role=dialog] [type=submit]', '[role=dialog] [role=alert]');
  await page.locator('[role=dialog] textarea').fill('訂正');
  await press('[role=dialog] [type=submit]', 'article p time');
  await press('main .border-b > button', '[role=dialog]');
  await press('[role=dialog] [type=submit]', 'main ul a');
  await press('main ul a', '[role=status] a');
  await press('[role=status] a', '[name=subject]');
  await visit(`${portal}/customer-tickets/${merged}`);
  await visit(`${portal}/customer-tickets/999999`);

  await owner.call('POST', `${api}/tickets/${answered}/replies`, { message: '回答', status: 'resolved' });
  await visit(`${portal}/customer-tickets/${answered}`, 'fieldset');
  await visit(portal, '[role=dialog] fieldset');
  await page.locator('[type=radio]').last().check();
  await press('[role=dialog] [type=submit]', '[aria-live] p');
  await visit(`${portal}/customer-tickets/${answered}`, '[role=img]');
  await owner.call('POST', `${api}/blocks`, { customer_uuid: customer.uuid });
  await visit(portal, '#ask > section > div[role=status]');
  await page.route('**/{faqs,topics,customer-tickets}?*', (route) => route.abort());
  await visit(portal, '[role=alert] button');
});
