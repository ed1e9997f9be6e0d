import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import sharp from 'sharp';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WIDTHS = [1440, 780, 390];

/** A theme changes only colours, so the second is spared the other rules. */
const RULES: Record<string, Axe.RunOnly> = {
  light: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
};

const setTheme = (page: Page, theme: string) =>
  page.evaluate((name) => void (document.documentElement.dataset.theme = name), theme);

/**
 * Runs in the page. Describing what passed is much of axe's work, so it is asked only for what failed. It is also
 * spared the page under a dialog, which nobody can reach, and whose colours it cannot judge through the overlay.
 */
async function violationsOf(runOnly: Axe.RunOnly) {
  const { violations } = await axe.run(
    { exclude: ['[data-aria-hidden]'] },
    { runOnly, resultTypes: ['violations'] },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** Runs in the page: how many pixels the page, its panes or a dialog hide. Under a dialog, height does not count. */
function overflow(side: 'Width' | 'Height') {
  const isCovered = side === 'Height' && document.querySelector('[role=dialog]');
  const behind = isCovered ? '' : ', html, main, main > :not(.sr-only)';
  const boxes = document.querySelectorAll(`[role=dialog] > :not(.sr-only)${behind}`);
  return Math.max(...[...boxes].map((box) => box[`scroll${side}`] - box[`client${side}`]));
}

/** Staff pages scroll inside the window, so the window grows to show all of them. */
async function savePictures(page: Page, stem: string) {
  const { width, height } = page.viewportSize()!;
  await page.setViewportSize({ width, height: height + (await page.evaluate(overflow, 'Height' as const)) });
  for (const theme of Object.keys(RULES)) {
    await setTheme(page, theme);
    await page.screenshot({ path: `${stem}-${width}-${theme}.png` });
  }
}

/**
 * Checks what is on screen: no axe violation in either theme, and no sideways scroll at any width. With
 * SCREENSHOTS set to a folder, it also saves a picture of each width and theme under `name`.
 */
export async function checkScreen(page: Page, name: string, widths = WIDTHS) {
  const size = page.viewportSize()!;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const [theme, rules] of Object.entries(RULES)) {
    await setTheme(page, theme);
    expect(await page.evaluate(violationsOf, rules), `${name} in the ${theme} theme`).toEqual([]);
  }
  for (const width of widths) {
    await page.setViewportSize({ width, height: size.height });
    await expect
      .poll(() => page.evaluate(overflow, 'Width' as const), `${name} scrolls sideways at ${width} px`)
      .toBeLessThanOrEqual(0);
    if (process.env.SCREENSHOTS) await savePictures(page, `${process.env.SCREENSHOTS}/${name}`);
  }
  await page.setViewportSize(size);
}

export const FIRST_VIEW_BYTES = 170_000;

export const gzippedBytes = (files: Buffer[]) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);

/** An image to hand to `setInputFiles`. */
export async function imageFile(name = 'sample.png', width = 480, height = 320) {
  const buffer = await sharp({ create: { width, height, channels: 3, background: '#7c5cbf' } })
    .png()
    .toBuffer();
  return { name, mimeType: 'image/png', buffer };
}
