import { REPORT_WORDS, type ReportWord } from '#contracts/support/portal/store-reports.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { say } from '#server/platform/languages/say.ts';
import { reportStore } from './reports.ts';

export function reportRoutes(route: Router): void {
  route('GET /report-form', ({ query: { language } }) => {
    const word = (name: ReportWord): [ReportWord, string] => [name, say(language, `report.${name}`)];
    return Promise.resolve({
      words: Object.fromEntries(REPORT_WORDS.map(word)) as Record<ReportWord, string>,
    });
  });

  route('POST /brands/:brandId/reports', async ({ desk, request, params, body }) => {
    const brand = await requireBrand(desk, params.brandId);
    await transact(desk, (tx) => reportStore(tx, brand, request.ip, body));
    return { success: true, message: say(browserLanguage(request) ?? 'en', 'report.sent') };
  });
}
