import sharp from 'sharp';
import { expect, test } from 'vitest';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, type TestBrand } from '#server/testing/factories.ts';

const t = useDesk();
const save = (brand: TestBrand, changes: object) => brand.owner.put(`${brand.path}/profile`, changes);

test('an update changes only what it names, and never cuts a longer value that it leaves alone', async () => {
  const name = `A name / from creation ${'x'.repeat(70)}`;
  const brand = await makeBrand(t, name);
  await save(brand, {
    name,
    custom_message: 'Hello <3',
    social_links: '{"website":"https://a.example","social_link_1":""}',
  });
  const { body } = await save(brand, { max_team_size: 9, hud_secret: 'chosen' });
  expect(body.brand).toMatchObject({ name, custom_message: 'Hello <3', max_team_size: 9 });
  expect(body.brand.social_links).toEqual({ website: 'https://a.example' });
  expect((await brand.owner.get(brand.path)).body.brand.customizations).toEqual({
    custom_message: 'Hello <3',
    social_links: { website: 'https://a.example' },
  });
  expect(await t.snapshot()).not.toContain('chosen');
  expect((await save(brand, {})).status).toBe(200);
  expect((await save(brand, { name: "Café 月 & Co. (L'été)!" })).body.brand.name).toBe(
    "Café 月 & Co. (L'été)!",
  );
});

test.each([
  [{ name: ' ' }, 'Brand name is required'],
  [{ name: 'x'.repeat(61) }, 'Brand name cannot exceed 60 characters'],
  [{ name: 'A <b> @' }, 'cannot contain < > @'],
  [{ description: 'x'.repeat(61) }, 'cannot exceed 60'],
  [{ description: 'See WWW.a.example' }, 'no links allowed'],
  [{ custom_message: 'x'.repeat(501) }, 'cannot exceed 500'],
  [{ slurl: 'javascript:x()' }, 'A SLURL starts with'],
  [{ social_links: { website: 'javascript:x()' } }, 'full web address'],
  [{ social_links: { website: `https://a.example/${'x'.repeat(200)}` } }, 'cannot exceed 200'],
  [{ social_links: { other: 'https://a.example' } }, 'social_links'],
  [{ social_links: '{broken' }, 'social_links'],
  [{ logo_url: 'https://elsewhere.example/logo.png' }, 'Upload a logo'],
  [{ max_team_size: 51 }, 'from 1 to 50'],
  [{ invitation_expiry_hours: 0 }, 'from 1 to 720'],
])('%j is refused', async (changes, message) => {
  const brand = await makeBrand(t);
  expect((await t.expectRefusal(400, () => save(brand, changes))).error).toContain(message);
});

test('a logo must be wide and opaque, is scaled down, and replaces or removes the last one', async () => {
  const brand = await makeBrand(t);
  const upload = async (size: object) =>
    brand.owner.post(`${brand.path}/logo`, form({ logo: await makeImage('logo.png', size) }));
  expect((await t.expectRefusal(400, () => upload({ width: 249 }))).error).toBe(
    'Logo must be at least 250px wide.',
  );
  expect((await t.expectRefusal(400, () => upload({ width: 250, alpha: 0.5 }))).error).toContain(
    'cannot have transparency',
  );

  const first = (await upload({ width: 250 })).body.logo_url;
  const logo_url = (await upload({ width: 1000, height: 1000 })).body.logo_url;
  expect((await save(brand, { logo_url })).body.brand.logo_url).toBe(logo_url);
  expect((await t.client().get(first)).status).toBe(404);
  expect(await sharp((await t.client().get(logo_url)).raw).metadata()).toMatchObject({
    width: 512,
    format: 'png',
  });
  expect((await save(brand, { logo_url: null })).body.brand.logo_url).toBeNull();
  expect((await t.client().get(logo_url)).status).toBe(404);
});

test('a name takes the signs of any keyboard, and keeps those that it was created with', async () => {
  const brand = await makeBrand(t, '.::Sample::.');
  for (const name of ['.::Sample Shop::.', 'Sample’s Shop', '✿ サンプル・ショップ ✿ — 𝓢™'])
    expect((await save(brand, { name })).body.brand?.name).toBe(name);
});
