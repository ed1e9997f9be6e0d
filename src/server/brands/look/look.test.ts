import { readFileSync } from 'node:fs';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { paletteOf } from '#contracts/brands/look/accent.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage } from '#server/testing/factories.ts';

const t = useDesk();

test("any accent can be read on each of a theme's backgrounds, and so can text on it and on its tint", () => {
  const [dark, light] = readFileSync('src/web/ui/theme.css', 'utf8').split(":root[data-theme='light']");
  const colours = (css: string, names: string) =>
    Array.from(css.matchAll(new RegExp(`--color-(?:${names}): (#\\w{6});`, 'g')), ([, hex]) => hex!);
  const accents = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  const holds = (colour: string) => {
    for (const [theme, css] of [
      ['dark', dark!],
      ['light', light!],
    ] as const) {
      const { accent, on_accent, soft } = paletteOf(colour)[theme];
      const backgrounds = colours(css, 'canvas|surface|raised|\\w+-soft');
      expect(backgrounds.length).toBeGreaterThanOrEqual(7);
      for (const behind of [...backgrounds, soft, on_accent])
        expect(wcagContrast(accent, behind)).toBeGreaterThan(4.5);
      for (const text of colours(css, 'ink|muted')) expect(wcagContrast(text, soft)).toBeGreaterThan(4.5);
    }
  };
  fc.assert(fc.property(accents, holds), {
    seed: 19,
    numRuns: 300,
    examples: [['#000000'], ['#ffffff'], ['#ffff00'], ['#0000ff']],
  });
});

test('an address belongs to one store, and is checked', async () => {
  const [first, second] = [await makeBrand(t), await makeBrand(t)];
  const take = ({ owner, path }: typeof first, slug: string) => owner.put(`${path}/look`, { slug });
  await ok(take(first, ' Finch-Atelier '));
  expect(await ok(t.client().get('/api/stores/FINCH-atelier'))).toEqual({ brandId: first.id });
  expect(await t.expectRefusal(409, () => take(second, 'finch-atelier'))).toMatchObject({ field: 'slug' });
  for (const slug of ['ab', 'a--b', '-abc', 'a/b', 'größe', 'x'.repeat(41)])
    await t.expectRefusal(400, () => take(second, slug));
  await t.expectRefusal(400, () => second.owner.put(`${second.path}/look`, { accent: 'red;}' }));
  await t.expectRefusal(404, () => t.client().get('/api/stores/wren-atelier'));
  const both = await Promise.all([first, second].map((brand) => take(brand, 'wren-atelier')));
  expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
});

test("a store's last five addresses still lead to it, and no other store can take them", async () => {
  const [store, other] = [await makeBrand(t), await makeBrand(t)];
  const take = ({ owner, path }: typeof store, slug: string) => owner.put(`${path}/look`, { slug });
  for (const slug of ['old-1', 'old-2', 'old-3', 'old-4', 'old-5', 'old-4', '']) await ok(take(store, slug));
  expect(await ok(t.client().get('/api/stores/old-1'))).toEqual({ brandId: store.id });
  await t.expectRefusal(409, () => take(other, 'old-1'));

  for (const slug of ['old-6', 'new']) await ok(take(store, slug));
  await t.expectRefusal(409, () => take(other, 'old-2'));
  await ok(take(other, 'old-1'));
  expect(await ok(t.client().get('/api/stores/old-1'))).toEqual({ brandId: other.id });
});

test("a link unfurls with the store's name and logo, which stay text", async () => {
  const { id, owner, path } = await makeBrand(t, `"><b>$& __CSP_NONCE__`);
  await ok(owner.put(`${path}/look`, { slug: 'unfurl', theme: 'light' }));
  const { logo_url } = await ok(
    owner.post(`${path}/logo`, form({ logo: await makeImage('logo.png', { width: 250 }) })),
  );
  const page = async (address: string) =>
    (await t.client().get(address, { accept: '*/*', 'accept-language': 'ja' })).body;
  for (const address of ['/s/unfurl', `/brands/${id}`]) {
    const html = await page(address);
    expect(html).toContain('<html lang="ja" data-store-theme="light"');
    expect(html).toContain('<meta property="og:title" content="&#34;&#62;&#60;b&#62;$&#38; __CSP_NONCE__">');
    expect(html).toContain(`<meta property="og:image" content="http://localhost:3000${logo_url}">`);
    expect(html).toContain('<meta property="og:url" content="http://localhost:3000/s/unfurl">');
    expect(html).toContain(JSON.parse(readFileSync('dist/web/catalogues.json', 'utf8')).ja[0]);
  }
  expect(await page('/s/nobody')).not.toContain('og:');
  expect(await page('/login')).toContain('<html lang="en"');
});

test('a banner is cut to four by one, and the one that it replaces is no longer served', async () => {
  const { owner, path } = await makeBrand(t);
  const upload = async (width: number) =>
    owner.post(
      `${path}/look/banner`,
      form({ banner: await makeImage('banner.jpg', { width, height: 900 }) }),
    );
  expect((await upload(599)).status).toBe(400);
  const { look } = await ok(upload(3000));
  expect((await ok(t.client().get(`${path}/landing-page`))).brand.look.banner_url).toBe(look.banner_url);
  expect(await sharp((await t.client().get(look.banner_url)).raw).metadata()).toMatchObject({
    width: 1920,
    height: 480,
  });
  await ok(upload(800));
  expect((await t.client().get(look.banner_url)).status).toBe(404);
  expect((await ok(owner.delete(`${path}/look/banner`))).look.banner_url).toBeNull();
});
