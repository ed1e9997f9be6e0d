import { eq } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { synonymLists } from './schema.ts';

const DEFAULT_SYNONYMS = [
  "didn't get, did not get, never got, never arrived, didn't arrive, not arrived, didn't receive, never received, not received, not delivered, missing, lost",
  'redeliver, redelivery, resend, send again',
  'refund, money back',
  'bought twice, charged twice, paid twice, double purchase, duplicate',
  'size, sizing, fit',
].map((group) => group.split(', '));

export async function synonymsOf({ db }: Desk, brandId: number): Promise<string[][]> {
  const [own] = await db.select().from(synonymLists).where(eq(synonymLists.brand_id, brandId));
  return own?.synonyms ?? DEFAULT_SYNONYMS;
}

/** Call it under the brand's lock. */
export async function saveSynonyms(
  tx: Tx,
  brand_id: number,
  edit: { synonyms: string[][] } & Edit,
): Promise<void> {
  requireNoClash({ synonyms: await synonymsOf(tx, brand_id) }, edit);
  const { synonyms } = edit;
  await tx.db
    .insert(synonymLists)
    .values({ brand_id, synonyms })
    .onConflictDoUpdate({ target: synonymLists.brand_id, set: { synonyms } });
}
