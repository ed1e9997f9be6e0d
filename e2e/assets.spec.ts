import { FIRST_VIEW_BYTES, gzippedBytes } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test("a portal's page names its scripts, which come compressed and are cached for good", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const page = await open(await world.customer(brand), '/healthz');
  const html = await (await page.request.get(brand.portal, { headers: { accept: 'text/html' } })).text();
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(new URL(request.url()).pathname),
  );
  await page.goto(brand.portal);
  await expect(page.getByLabel('Subject')).toBeVisible();
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((script) => !html.includes(script))).toEqual([]);

  for (const encoding of ['br', 'gzip']) {
    const answer = await page.request.get(scripts[0]!, { headers: { 'accept-encoding': encoding } });
    expect(answer.headers()).toMatchObject({
      'content-encoding': encoding,
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: expect.stringMatching(/accept-encoding/i),
    });
  }
});

test("the staff list's first view fits its budget", async ({ open }) => {
  const { request } = await open(null, '/healthz');
  const page = await request.get('/dashboard/brands/1/tickets', { headers: { accept: 'text/html' } });
  const named = new Set((await page.text()).match(/\/assets\/[\w-]+\.(js|css)/g));
  const bodies = await Promise.all([...named].map(async (url) => (await request.get(url)).body()));
  expect(named.size).toBeGreaterThan(5);
  expect(gzippedBytes(bodies)).toBeLessThanOrEqual(FIRST_VIEW_BYTES);
});
