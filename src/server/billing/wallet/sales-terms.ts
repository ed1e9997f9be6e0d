import type { SalesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { lockMoney } from './ledger.ts';

const KEY = 'sales-terms';

const DEFAULTS: SalesTerms = {
  trial_days: 14,
  trial_tickets: 5,
  discount_3_months: 0,
  discount_6_months: 0,
  discount_1_year: 0,
  pay_buttons: [10, 100, 500, 1000],
};

export async function readSalesTerms({ db }: Desk): Promise<SalesTerms> {
  return { ...DEFAULTS, ...(JSON.parse((await readSetting(db, KEY)) ?? '{}') as Partial<SalesTerms>) };
}

export async function saveSalesTerms(tx: Tx, edit: SalesTerms & Edit): Promise<SalesTerms> {
  await lockMoney(tx);
  const terms = applyEdit<SalesTerms>(await readSalesTerms(tx), edit);
  await writeSetting(tx.db, KEY, JSON.stringify(terms));
  return terms;
}
