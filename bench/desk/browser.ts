import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import { ensureChromium, findChromium } from '../../scripts/lib/chromium.js';
import { percentiles } from '../measure.ts';
import { picksFrom } from '../picks.ts';
import type { Workload } from '../workload.ts';
import { amidCrowd } from './crowd.ts';
import type { RunningDesk } from './start.ts';

const CLICKS = 40;
const ROWS_APART = [0, 3, 6, 9, 12, 15, 18, 21];
const MOVES = 60;
const LIVE_TICKETS = 40;
const REPLIES_EACH = 5;
/** A person's pause between two acts, in which the page settles. */
const PAUSE_MS = 300;
/** A list that is left alone for this long has fetched the code of a ticket's pane. */
const IDLE_MS = 3000;
/** Added to each request of a first view, so that those that wait for one another stand apart. */
const LATENCY_MS = 300;

async function openPage(browser: Browser, origin: string, storage: Record<string, string>): Promise<Page> {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin, localStorage }] };
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 1440, height: 900 },
    storageState,
  });
  // tsx wraps named functions in this, and they are sent to the page as source.
  await context.addInitScript('window.__name = (named) => named');
  return context.newPage();
}

function gzipKb(urls: string[]): number {
  const sizes = urls.map(
    (url) => gzipSync(readFileSync(new URL(`../../dist/web${url}`, import.meta.url)), { level: 9 }).length,
  );
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 100) / 10;
}

const codeAmong = (urls: string[]): string[] => [...new Set(urls)].filter((url) => /\.(js|css)$/.test(url));

/** What a cold page loads until it is still, what it fetches ahead after that, and how many round trips pass before `shown` is there. */
async function firstView(page: Page, path: string, shown: string): Promise<object> {
  const loaded: string[] = [];
  const answered: number[] = [];
  const roundOf = new Map<object, number>();
  page.on('request', (request) => {
    loaded.push(new URL(request.url()).pathname);
    if (!['font', 'image'].includes(request.resourceType()))
      roundOf.set(request, Math.max(0, ...answered) + 1);
  });
  page.on('response', (response) => answered.push(roundOf.get(response.request()) ?? 0));
  await page.route('**', (route) => setTimeout(LATENCY_MS).then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  // It looks in every frame, and a locator only now and then.
  await page.waitForFunction((selector) => document.querySelector(selector), shown);
  const round_trips = Math.max(...answered);
  await page.waitForLoadState('networkidle');
  const first = [...loaded];
  await setTimeout(IDLE_MS + LATENCY_MS);
  await page.context().close();
  return {
    gzip_kb: gzipKb(codeAmong(first)),
    idle_gzip_kb: gzipKb(codeAmong(loaded).filter((url) => !first.includes(url))),
    files: codeAmong(first).length,
    api_calls: first.filter((url) => url.startsWith('/api/')).length,
    round_trips,
  };
}

/** Runs in the page: the time of the first frame that is painted with this text in the conversation. */
function paintedAt(text: string): Promise<number> {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[aria-label=Conversation]')?.textContent.includes(text)) return;
      watcher.disconnect();
      // A message that is posted in a frame's callback arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => resolve(Date.now()));
      port1.start();
      requestAnimationFrame(() => port2.postMessage(null));
    });
    watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
}

/** No ticket is fetched ahead of its click: nothing hovers, and a ticket's page fetches only the rows beside it. */
async function clickToPaint(page: Page, listPath: string): Promise<object> {
  const times: number[] = [];
  for (let click = 0; click < CLICKS; click++) {
    if (click % ROWS_APART.length === 0) {
      await page.goto(`${listPath}?page=${click + 1}`);
      await setTimeout(IDLE_MS);
    }
    const row = ROWS_APART[click % ROWS_APART.length] ?? 0;
    const link = await page
      .locator('tbody tr')
      .nth(row)
      .locator('a:not([tabindex="-1"])')
      .first()
      .elementHandle();
    await setTimeout(PAUSE_MS);
    const painted = page.evaluate(paintedAt, '');
    const clicked = await link?.evaluate((element: HTMLElement) => {
      const now = Date.now();
      element.click();
      return now;
    });
    times.push((await painted) - (clicked ?? Number.NaN));
    await setTimeout(PAUSE_MS);
    await page.goBack();
  }
  return percentiles(times);
}

/** Runs in the page: from a press of J to the first painted frame that shows another ticket's conversation. */
function timeNextTicket(): Promise<number> {
  const conversation = (): Element | null => document.querySelector('[aria-label=Conversation]');
  const left = conversation();
  return new Promise((resolve) => {
    let pressed = Number.NaN;
    window.addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), {
      once: true,
      capture: true,
    });
    const watcher = new MutationObserver(() => {
      if ((conversation() ?? left) === left) return;
      watcher.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => resolve(performance.now() - pressed));
      port1.start();
      requestAnimationFrame(() => port2.postMessage(null));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}

/** Down Needs reply with the queue in sight, over the ends of its pages. */
async function nextToPaint(page: Page, listPath: string): Promise<object> {
  await page.goto(`${listPath}?queue=needs_reply`);
  await page.locator('[data-ticket]').first().click();
  await page.getByRole('log', { name: 'Conversation' }).waitFor();
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    const painted = page.evaluate(timeNextTicket);
    await setTimeout(PAUSE_MS);
    await page.keyboard.press('j');
    times.push(await painted);
  }
  return percentiles(times);
}

/** From just before one agent's request to the paint of that reply on the page of another. */
async function replyToPaint(
  page: Page,
  desk: RunningDesk,
  listPath: string,
  workload: Workload,
): Promise<object> {
  const pick = picksFrom(workload);
  const { call, close } = desk.open();
  const times: number[] = [];
  for (let visit = 0; visit < LIVE_TICKETS; visit++) {
    const id = pick.activeTicket();
    await page.goto(`${listPath}/${id}`, { waitUntil: 'networkidle' });
    for (let turn = 0; turn < REPLIES_EACH; turn++) {
      const message = `${times.length}: ${pick.message()}`;
      const painted = page.evaluate(paintedAt, message);
      await setTimeout(PAUSE_MS);
      const sent = Date.now();
      await call('POST', `${desk.path}/tickets/${id}/replies`, { message });
      times.push((await painted) - sent);
    }
  }
  await close();
  return percentiles(times);
}

/** Without a workload, it leaves out the replies amid a crowd. */
export async function measureInBrowser(desk: RunningDesk, workload?: Workload): Promise<object> {
  ensureChromium();
  const { origin, brand } = desk;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu'],
  });
  try {
    const token = brand.tokens[1] ?? '';
    const me = await fetch(`${origin}/api/me`, { headers: { authorization: `Bearer ${token}` } });
    const staff = { token, user: JSON.stringify(((await me.json()) as { user: object }).user) };
    const customer = { [`customerToken:${brand.id}`]: brand.customerTokens[0] ?? '' };
    const listPath = `/dashboard/brands/${brand.id}/tickets`;
    const portal = await firstView(await openPage(browser, origin, customer), `/brands/${brand.id}`, 'form');
    const staff_list = await firstView(await openPage(browser, origin, staff), listPath, 'tbody a');
    const page = await openPage(browser, origin, staff);
    return {
      portal,
      staff_list,
      click_to_paint: await clickToPaint(page, listPath),
      next_to_paint: await nextToPaint(page, listPath),
      reply_to_paint: workload && (await amidCrowd(desk, () => replyToPaint(page, desk, listPath, workload))),
    };
  } finally {
    await browser.close();
  }
}
