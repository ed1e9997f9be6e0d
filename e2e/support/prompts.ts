import { expect, type Page } from '@playwright/test';

/** Waits for the in-page prompt, whose code loads on demand, and says yes with Enter. */
export async function confirmPrompt(page: Page) {
  await expect(page.getByRole('dialog').locator('[type=submit]')).toBeFocused();
  await page.keyboard.press('Enter');
}
