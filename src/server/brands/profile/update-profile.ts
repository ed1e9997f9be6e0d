import type { ProfileInput } from '#contracts/brands/profile/routes.ts';
import { descriptionProblem, nameProblem } from '#contracts/brands/profile/rules.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash } from '#server/platform/edits.ts';
import { invalid } from '#server/platform/refusal.ts';
import { updateBrand } from '../brand/change-brand.ts';
import { logoUrl } from '../brand/records.ts';
import type { BrandRow } from '../brand/schema.ts';
import { setLogo } from './logo.ts';

const RULES = [
  ['name', nameProblem],
  ['description', descriptionProblem],
] as const;

export async function updateProfile(
  tx: Tx,
  brand: BrandRow,
  { logo_url, previous, ...changes }: ProfileInput,
): Promise<BrandRow> {
  const { name, description, slurl, custom_message } = brand;
  requireNoClash({ name, description, slurl, custom_message }, { ...changes, previous });
  // Creation allows more than the profile does, so a value is judged only when it changes.
  for (const [field, problemWith] of RULES) {
    const value = changes[field];
    const problem = value !== undefined && value !== brand[field] && problemWith(value, brand[field]);
    if (problem) throw invalid(problem, field);
  }
  if (logo_url && logo_url.replace(tx.config.publicUrl, '') !== logoUrl(brand)) {
    throw invalid('Upload a logo to change it. An address from elsewhere cannot be used.', 'logo_url');
  }
  const updated = await updateBrand(tx, logo_url === null ? await setLogo(tx, brand, null) : brand, changes);
  if (updated.name !== name) await report(tx, 'brand', { type: 'renamed', brand: updated });
  return updated;
}
