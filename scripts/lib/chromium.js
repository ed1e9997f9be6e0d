import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

// The headless shell is the lightest, so it comes first.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** @returns {string | undefined} Undefined leaves Playwright to use its own download. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright keeps its download in the user's cache, and changes nothing else on the machine. */
export function ensureChromium() {
  if (findChromium()) return;
  console.log("No Chromium found. Using Playwright's download…");
  run('playwright', 'install', 'chromium');
}
