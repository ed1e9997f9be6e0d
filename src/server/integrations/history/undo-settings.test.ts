import { expect, test } from 'vitest';
import { fillBrand } from '#server/app/brand-deletion/testing/fill-brand.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, type TestBrand } from '#server/testing/factories.ts';
import { runImports } from '../import-job/run-imports.ts';
import { importHistory } from './testing/factories.ts';

const [there, here] = [useDesk({ env: { BILLING: 'on' } }), useDesk()];

const READS = [
  '',
  '/look',
  '/business-hours',
  '/reply-edit-window',
  '/inworld-notifications/templates',
  '/landing-page',
  '/answers/synonyms',
  '/ticket-topics',
  '/knowledge-base/categories/manage',
  '/views',
  '/rules',
  '/tags',
];

async function settingsOf({ owner, path }: TestBrand) {
  const read = await Promise.all(READS.map(async (tail) => [tail, await ok(owner.get(path + tail))]));
  return Object.fromEntries(read);
}

const calling =
  ({ owner, path }: TestBrand) =>
  (method: 'post' | 'put' | 'patch' | 'delete', tail: string, body?: any) =>
    ok(owner[method](`${path}/${tail}`, body));

async function furnish(brand: TestBrand, word: string) {
  const call = calling(brand);
  await call('put', 'profile', { description: word, custom_message: word });
  await call('put', 'look', { slug: `sample-${word}-${brand.id}` });
  await call('post', 'logo', form({ logo: await makeImage('logo.png', { width: 512, height: 512 }) }));
  await call('post', 'inworld-notifications/templates', { template_type: 'new_reply', im_template: word });
  await call('put', 'answers/synonyms', { synonyms: [[word, 'sample']] });
  await call('post', 'knowledge-base/categories', { name: word });
  await call('post', 'views', { name: word, shared: true, filters: {} });
  for (const name of [word, 'Sample'])
    await call('post', 'rules', {
      name,
      trigger: 'ticket.created',
      actions: [{ type: 'add_tag', value: word }],
    });
  return (await call('post', 'topics', { name: word })).topic.id as number;
}

async function importInto(to: TestBrand, from: TestBrand) {
  const archive = (await from.owner.get(`${from.path}/export.zip`)).raw;
  const { path } = await importHistory(here, to, archive, { source: 'archive' });
  return async function undo() {
    await ok(to.owner.post(`${path}/undo`));
    await runImports(here.desk);
    expect((await ok(to.owner.get(path))).status).toBe('undone');
  };
}

test('undoing an archive puts back every setting that it replaced, and takes out those that it added', async () => {
  const [from, to] = [await makeBrand(there), await makeBrand(here)];
  await fillBrand(there, from);
  await furnish(from, 'theirs');
  await calling(from)('delete', `topics/${(await ok(from.owner.get(`${from.path}/topics`))).topics[0].id}`);
  await furnish(to, 'ours');
  const before = await settingsOf(to);

  const undo = await importInto(to, from);
  await here.sweep();
  expect(await settingsOf(to)).not.toEqual(before);
  await undo();
  expect(await settingsOf(to)).toEqual(before);
  expect((await here.client().get(before[''].brand.logo_url)).status).toBe(200);
});

test('a setting that was changed or used since stays, even where the archive held nothing else', async () => {
  const [from, to] = [await makeBrand(there), await makeBrand(here)];
  await furnish(from, 'theirs');
  const undo = await importInto(to, from);
  const [call, imported] = [calling(to), await settingsOf(to)];
  await call('put', 'profile', { description: 'Edited' });
  await call('patch', `rules/${imported['/rules'].rules.at(-1).id}`, { name: 'Edited' });
  await call('post', 'knowledge-base', { title: 'Sample', category: 'theirs', content: 'Sample' });
  const topic_id = imported['/ticket-topics'].topics.at(-1).id;
  await call('post', 'faqs', { question: 'Sample', answer: 'Sample', topic_id });

  await undo();
  const after = await settingsOf(to);
  expect(after[''].brand).toMatchObject({ description: 'Edited', custom_message: '', logo_url: null });
  expect(after['/rules'].rules.filter(({ enabled }: any) => enabled)).toMatchObject([{ name: 'Edited' }]);
  expect(after['/views'].views).toEqual([]);
  expect(after['/ticket-topics'].topics.at(-1).name).toBe('theirs');
  expect(after['/knowledge-base/categories/manage'].categories.at(-1).name).toBe('theirs');
});

test('two rules of one name both arrive, and a removed topic does not take its namesake along', async () => {
  const [from, to] = [await makeBrand(there), await makeBrand(here)];
  const call = calling(from);
  for (const value of ['first', 'second'])
    await call('post', 'rules', {
      name: 'Twin',
      trigger: 'ticket.created',
      actions: [{ type: 'add_tag', value }],
    });
  const kept = (await call('post', 'topics', { name: 'Kept' })).topic;
  await call('delete', `topics/${(await call('post', 'topics', { name: 'Sizes' })).topic.id}`);
  await call('put', `topics/${kept.id}`, { name: 'Sizes' });

  await importInto(to, from);
  const imported = await settingsOf(to);
  expect(imported['/rules'].rules.filter(({ name }: any) => name === 'Twin')).toMatchObject([
    { actions: [{ value: 'first' }] },
    { actions: [{ value: 'second' }] },
  ]);
  expect((await ok(to.owner.get(`${to.path}/topics`))).topics.map(({ name }: any) => name)).toContain(
    'Sizes',
  );
});
