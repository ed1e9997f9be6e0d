import { test as base, expect, type BrowserContext, type Page, type WorkerFixture } from '@playwright/test';
import { createDemoProcess } from './demo.ts';
import { createWorld, type World } from './world.ts';

interface Fixtures {
  /** Opens a path in a browser of its own: signed in as someone from `world`, or as nobody. */
  open: (
    who: { storage: Record<string, string> } | null,
    path: string,
    options?: { width?: number; timezoneId?: string; locale?: string; hasMotion?: boolean },
  ) => Promise<Page>;
}

/** The browser logs every refused or failed request, and tests cause those on purpose. */
const EXPECTED =
  /Failed to load resource: (the server responded with a status of 4|net::)|WebSocket connection/;

type DemoFixture = [WorkerFixture<string, object>, { scope: 'worker'; timeout: number }];

/** Tests share a worker only if their fixtures are the same functions, so each call makes a demo of its own. */
export const newDemo = (): DemoFixture => [
  async ({}, use) => {
    const demo = await createDemoProcess();
    await demo.start();
    await use(demo.url);
    await demo.remove();
  },
  { scope: 'worker', timeout: 180_000 },
];

export const test = base.extend<Fixtures, { demoUrl: string; world: World }>({
  demoUrl: newDemo(),
  world: [({ demoUrl }, use) => use(createWorld(demoUrl)), { scope: 'worker' }],

  async open({ browser, demoUrl }, use) {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    await use(async (who, path, { width = 1440, timezoneId, locale, hasMotion } = {}) => {
      const context = await browser.newContext({
        baseURL: demoUrl,
        timezoneId,
        locale,
        // With no GPU, animations take a twelfth of a test's time.
        reducedMotion: hasMotion ? 'no-preference' : 'reduce',
        viewport: { width, height: 900 },
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      contexts.push(context);
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !EXPECTED.test(message.text())) problems.push(message.text());
      });
      const page = await context.newPage();
      // Playwright's `storageState` would start a second page for this.
      const signIn = await page.addInitScript(
        (stored) => void Object.assign(localStorage, stored),
        who?.storage ?? {},
      );
      await page.goto(path);
      await signIn.dispose();
      return page;
    });
    for (const context of contexts) await context.close();
    expect(problems, 'errors in the browser').toEqual([]);
  },
});

export { expect };
