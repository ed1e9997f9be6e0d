import { expect, test } from 'vitest';
import { DEFAULT_TEMPLATES, templateProblem } from '#contracts/brands/templates/placeholders.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, type TestBrand } from '#server/testing/factories.ts';
import { makeInvitation } from '../invitations/testing/factories.ts';

const t = useDesk();

const pathOf = (brand: TestBrand) => `${brand.path}/inworld-notifications/templates`;
const save = (brand: TestBrand, parts: object) =>
  brand.owner.post(pathOf(brand), { template_type: 'team_invitation', ...parts });
const invitationIm = async (brand: TestBrand) => (await t.imsTo((await makeInvitation(t, brand)).uuid))[0]!;

test('all 13 templates have a default that could itself be saved', async () => {
  const brand = await makeBrand(t);
  const { templates } = (await brand.owner.get(pathOf(brand))).body;
  expect(templates).toHaveLength(13);
  for (const { im_template, is_default } of templates) {
    expect([im_template.startsWith('[BRAND_NAME]'), templateProblem(im_template), is_default]).toEqual([
      true,
      undefined,
      true,
    ]);
  }
});

test("a brand's wording is sent, after its name and expanded once, until it is emptied", async () => {
  const brand = await makeBrand(t, 'Shop [ROLE]');
  await save(brand, {
    im_template: 'Join [BRAND_NAME] as [ROLE] <3',
    notecard_template: 'Welcome [ANYTHING]',
  });
  expect(await invitationIm(brand)).toMatch(
    /^Shop \[ROLE\]: Join Shop \[ROLE\] as Representative <3\nhttp\S+$/,
  );
  expect((await save(brand, { im_template: ' ' })).body.template).toMatchObject({
    im_template: DEFAULT_TEMPLATES.team_invitation,
    notecard_template: 'Welcome [ANYTHING]',
    is_default: true,
  });
});

test('the link stays whole in a long message, and cannot be made part of another address', async () => {
  const brand = await makeBrand(t);
  await save(brand, { im_template: `${'招待'.repeat(400)} [DIRECT_LINK]` });
  const long = await invitationIm(brand);
  expect(byteLength(long)).toBeLessThanOrEqual(1023);
  expect(long).toMatch(/…\nhttp\S+uuid=[\w-]{36}$/);
  await save(brand, { im_template: 'https://elsewhere.example/?k=[DIRECT_LINK].' });
  expect(await invitationIm(brand)).toMatch(/\?k= http\S+ \.$/);
});

test('unknown placeholders, unknown types and overlong texts are refused', async () => {
  const brand = await makeBrand(t);
  const { error } = await t.expectRefusal(400, () => save(brand, { im_template: 'Hi [NAME], [ROLE] [sic]' }));
  expect(error).toBe('Unknown placeholder: [NAME]');
  await t.expectRefusal(400, () => save(brand, { template_type: 'constructor', im_template: 'Hi' }));
  await t.expectRefusal(400, () => save(brand, { im_template: 'x'.repeat(1001) }));
  await t.expectRefusal(400, () => save(brand, { notecard_template: '月'.repeat(22_000) }));
});
