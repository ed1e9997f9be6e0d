import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { handOutScript, KITS } from '#server/grid/devices/scripts.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { form } from '#server/testing/client.ts';
import { makeImage, makeOperator } from '#server/testing/factories.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

const site = { name: 'Café "Sample"', contact: '', claims: [], trusted_by: [], testimonials: [] };

test("codes and receipts take the site's name, from objects that were rezzed before it had one", async () => {
  const [operator, w] = [await makeOperator(t), await attachGrid(t)];
  const terminal = await w.rezTerminal();
  const payer = w.grid.addAvatar('Sample Payer');
  await ok(operator.put('/operator/site', site));
  await w.runFor(MINUTE);
  await w.during(() => t.client().post('/api/send-code', { avatarName: payer.name }));
  terminal.pay(payer, 10);
  await w.runFor(MINUTE);
  const { relay_name } = await ok(t.client().get('/api/site'));
  expect(payer.inbox).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        from: relay_name,
        text: expect.stringMatching(/^Your Café "Sample" code is/),
      }),
      expect.objectContaining({
        from: 'Cafe "Sample" Terminal',
        text: expect.stringContaining('your Café "Sample" balance'),
      }),
    ]),
  );
  expect(JSON.stringify([payer.inbox, terminal.hoverText, w.relay.hoverText])).not.toContain('Rezdesk');

  for (const kind of Object.keys(KITS) as (keyof typeof KITS)[]) {
    const { name, script } = await handOutScript(t.desk, { kind, code: 'sample' });
    expect(
      name + script.replace(/^ *\/\/.*|X-Rezdesk-Signed|Rezdesk Setup Package/gm, ''),
      kind,
    ).not.toContain('Rezdesk');
  }
  expect((await w.rezTerminal()).showsPayButtons).toBe(true);
});

test('the site takes a logo, and keeps its guarantee when a program leaves that out', async () => {
  const operator = await makeOperator(t);
  const read = () => ok(t.client().get('/api/site'));
  await ok(operator.put('/operator/site', { ...site, guarantee: 'Sample promise' }));
  await ok(operator.put('/operator/site', site));
  await t.expectRefusal(400, () =>
    operator.post('/operator/site/logo', form({ logo: new File(['text'], 'logo.png') })),
  );
  await ok(operator.post('/operator/site/logo', form({ logo: await makeImage() })));
  const { logo_url, guarantee } = await read();
  expect(guarantee).toBe('Sample promise');
  expect((await t.client().get(logo_url)).raw.toString('latin1', 1, 4)).toBe('PNG');
  await ok(operator.delete('/operator/site/logo'));
  expect((await read()).logo_url).toBeNull();
  expect((await operator.deeds()).slice(0, 2)).toEqual([
    "Removed the site's logo",
    "Changed the site's logo",
  ]);
});
