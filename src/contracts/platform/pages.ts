const PAGES = [
  /^\/(login|welcome|notifications|sandbox|setup|operator|developers)?$/,
  /^\/(dashboard|help)(\/.*)?$/,
  /^\/tickets\/\d+$/,
  /^\/(s|legal)\/[^/]+$/,
  /^\/customer-(test|auth|short)$/,
  /^\/brands\/\d+(\/tickets\/history|\/(customer-tickets|articles)\/\d+)?$/,
  /^\/(test-preview|ui-test|phase[23]-test)$/,
];

/** Whether the web app has a screen at this path. Some of these paths are API calls too. */
export function isPagePath(path: string): boolean {
  return PAGES.some((page) => page.test(path));
}

/** Whether an address is one that customers open, and so is in their language. */
export const isCustomerPath = (path: string): boolean => /^\/(brands\/\d|s\/|customer-)/.test(path);
