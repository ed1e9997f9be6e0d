import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: fileURLToPath(new URL('e2e/support/first-start.ts', import.meta.url)),
  // Each worker has a demo of its own. A third of a test is waiting, so three keep two cores busy.
  workers: 3,
  forbidOnly: true,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic', '--disable-gpu'] },
  },
});
