import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const WIDTHS = [1440, 780, 390];

const setTheme = (page: Page, theme: string) =>
  page.evaluate((name) => void (document.documentElement.dataset.theme = name), theme);

/**
 * Checks what is on screen: no axe violation in either theme, and no sideways scroll at any width. With
 * SCREENSHOTS set to a folder, it also saves a picture of each width and theme under `name`.
 */
export async function checkScreen(page: Page, name: string) {
  const size = page.viewportSize()!;
  for (const theme of ['light', 'dark']) {
    await setTheme(page, theme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${name} in the ${theme} theme`).toEqual([]);
  }
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: size.height });
    const overflow = () =>
      Math.max(
        ...[...document.querySelectorAll('html, main, main > :not(.sr-only)')].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      );
    await expect
      .poll(() => page.evaluate(overflow), `${name} scrolls sideways at ${width} px`)
      .toBeLessThanOrEqual(0);
    for (const theme of process.env.SCREENSHOTS ? ['light', 'dark'] : []) {
      await setTheme(page, theme);
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name}-${width}-${theme}.png`,
        fullPage: true,
      });
    }
  }
  await page.setViewportSize(size);
}

/** An image to hand to `setInputFiles`. */
export async function imageFile(name = 'sample.png', width = 480, height = 320) {
  const buffer = await sharp({ create: { width, height, channels: 3, background: '#7c5cbf' } })
    .png()
    .toBuffer();
  return { name, mimeType: 'image/png', buffer };
}
