import { ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';
import { runImports } from '../../import-job/run-imports.ts';

const SMALL_HISTORY =
  'Date,Avatar,Subject\n2024-03-20T10:00:00Z,Sample Buyer,Sample\nsoon,Sample Buyer,Sample\n';

export const historyForm = (content: string | Buffer = SMALL_HISTORY, fields: Record<string, string> = {}) =>
  form({ source: 'csv', ...fields, files: new File([Buffer.from(content)], 'history') });

export async function uploadHistory(
  { owner, path }: TestBrand,
  content?: string | Buffer,
  fields?: Record<string, string>,
) {
  const { id } = (await ok(owner.post(`${path}/imports`, historyForm(content, fields)))).import;
  return { id: id as number, path: `${path}/imports/${id}` };
}

/** Returns the finished import, with its `path` and `problems`. */
export async function importHistory(
  t: TestDesk,
  brand: TestBrand,
  content?: string | Buffer,
  fields?: Record<string, string>,
) {
  const { path } = await uploadHistory(brand, content, fields);
  await runImports(t.desk);
  const answer = await ok(brand.owner.get(path));
  return { ...answer.import, path, problems: answer.problems };
}
