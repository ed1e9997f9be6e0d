import { ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';
import { runImports } from '../../import-job/run-imports.ts';

export const SMALL_FILE = 'Date,Product,Price,Buyer\n2024-03-20T10:00:00Z,Sample Dress,250,Sample Buyer\n';

export const fileForm = (content: string | Buffer = SMALL_FILE) =>
  form({ files: new File([Buffer.from(content)], 'sales.csv') });

export async function uploadSales({ owner, path }: TestBrand, content?: string | Buffer) {
  const { id } = (await ok(owner.post(`${path}/sales-imports`, fileForm(content)))).import;
  return { id: id as number, path: `${path}/sales-imports/${id}` };
}

/** Returns the finished import, with its `problems`. */
export async function importFile(t: TestDesk, brand: TestBrand, content: string | Buffer, choices = {}) {
  const { path } = await uploadSales(brand, content);
  await ok(brand.owner.post(`${path}/start`, choices));
  await runImports(t.desk);
  const answer = await ok(brand.owner.get(path));
  return { ...answer.import, problems: answer.problems };
}
