import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { previewUrl } from '#contracts/platform/files/previews.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { previewKey } from './previews.ts';

const t = useDesk();
const SECRET = 'Private marker';

const noise = (width: number, height: number) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
const flat = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#864' } });
const pixels = (image: Buffer) => sharp(image).autoOrient().raw().toBuffer({ resolveWithObject: true });
const asFile = (image: Buffer) => new File([new Uint8Array(image)], 'sample');

function chunk(type: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
const withChunk = (png: Buffer, added: Buffer) =>
  Buffer.concat([png.subarray(0, 33), added, png.subarray(33)]);
const LINEAR = chunk('gAMA', Buffer.from('000186a0', 'hex'));

async function send(...images: Buffer[]) {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  const fields = { subject: 'Sample', description: 'Sample', files: images.map(asFile) };
  return { brand, ...(await customer.post(`${brand.path}/customer-tickets`, form(fields))) };
}

async function attach(image: Buffer) {
  const { brand, body } = await send(image);
  expect(body).toHaveProperty('ticket');
  const { url } = body.ticket.files[0];
  const [stored, preview] = [await t.client().get(url), await t.client().get(previewUrl(url))];
  expect(stored.raw.length).toBeLessThanOrEqual(image.length);
  return { brand, ticket: body.ticket, url, key: /[0-9a-f]{32}/.exec(url)![0], stored: stored.raw, preview };
}

test.each([
  ['png', { palette: true }],
  ['png', { progressive: true }],
  ['jpeg', { quality: 40 }],
  ['jpeg', { progressive: true }],
] as const)(
  'a %s %o keeps its pixels, profile and orientation, and loses all else',
  async (format, options) => {
    const encoded = await noise(60, 40)
      .withMetadata({ orientation: 6 })
      .withIccProfile('p3')
      .withExifMerge({ IFD0: { Artist: SECRET } })
      .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`)
      .toFormat(format, options)
      .toBuffer();
    const comment = Buffer.from(`\xff\xfe\x00${String.fromCharCode(SECRET.length + 2)}${SECRET}`, 'latin1');
    const annotated =
      format === 'png'
        ? withChunk(encoded, chunk('tEXt', Buffer.from(`Comment\0${SECRET}`)))
        : Buffer.concat([encoded.subarray(0, -2), comment, encoded.subarray(-2)]);
    const { stored, preview } = await attach(Buffer.concat([annotated, Buffer.from(SECRET)]));

    expect(stored.includes(SECRET) || preview.raw.includes(SECRET)).toBe(false);
    expect(await pixels(stored)).toEqual(await pixels(encoded));
    const { icc, xmp, orientation } = await sharp(stored).metadata();
    expect({ icc, xmp, orientation }).toEqual({ icc: (await sharp(encoded).metadata()).icc, orientation: 6 });
    expect(await sharp(preview.raw).metadata()).toMatchObject({ width: 40, height: 60 });
  },
);

test("a PNG's gamma stays, in its preview and in a logo too", async () => {
  const image = withChunk(await noise(700, 300).png().toBuffer(), LINEAR);
  const { brand, stored, preview } = await attach(image);
  const { logo_url } = (await brand.owner.post(`${brand.path}/logo`, form({ logo: asFile(image) }))).body;
  const logo = (await t.client().get(logo_url)).raw;
  expect(stored.equals(image)).toBe(true);
  expect(preview.headers['content-type']).toBe('image/png');
  expect([preview.raw.includes(LINEAR), logo.includes(LINEAR)]).toEqual([true, true]);
  expect(await sharp(logo).metadata()).toMatchObject({ width: 512 });
});

test("a phone's 50-megapixel photo is taken, and its preview is small", async () => {
  const { preview } = await attach(await flat(8160, 6144).jpeg({ optimiseCoding: false }).toBuffer());
  expect(await sharp(preview.raw).metadata()).toMatchObject({ format: 'webp', width: 400 });
});

test('a damaged image, or one that would cost too much to decode, is refused', async () => {
  const resized = async (width: number, height: number, depthAndKind: string) => {
    const png = await flat(8, 8).png().toBuffer();
    const header = Buffer.from(`${'00'.repeat(8)}${depthAndKind}`, 'hex');
    header.writeUInt32BE(width);
    header.writeUInt32BE(height, 4);
    return Buffer.concat([png.subarray(0, 8), chunk('IHDR', header), png.subarray(33)]);
  };
  const jpeg = await noise(200, 200).jpeg({ progressive: true }).toBuffer();
  const lastScan = jpeg.subarray(jpeg.lastIndexOf('ffda', undefined, 'hex'), -2);
  for (const [image, problem] of [
    [jpeg.subarray(0, -500), 'is not a valid image'],
    [
      Buffer.concat([jpeg.subarray(0, -2), ...Array(70).fill(lastScan), jpeg.subarray(-2)]),
      'is not a valid image',
    ],
    [await resized(100, 100, '0802000000'), 'is not a valid image'],
    [await resized(8000, 8000, '0802000000'), 'max 52 megapixels'],
    [await resized(40_000, 10, '0802000000'), 'max 30000 pixels a side'],
    [await resized(7000, 7000, '1006000001'), 'too large for an interlaced'],
  ] as const) {
    expect(await send(image)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(problem) },
    });
  }
});

test('a missing preview is made once, needs the signature, and goes with its image', async () => {
  const { brand, ticket, url, key, preview } = await attach(await noise(900, 600).png().toBuffer());
  await t.desk.files.remove(previewKey(key));
  expect((await t.client().get(previewUrl(`/api/files/${key}`))).status).toBe(404);
  const answers = await Promise.all([1, 2, 3].map(() => t.client().get(previewUrl(url))));
  expect(answers.map(({ raw }) => raw.equals(preview.raw))).toEqual([true, true, true]);
  expect(await t.desk.files.sizeOf(previewKey(key))).toBe(preview.raw.length);

  for (const action of ['trash', 'delete'])
    await brand.owner.post(`${brand.path}/tickets/bulk`, { action, ids: [ticket.id] });
  await t.sweep();
  expect((await t.desk.files.list()).filter((file) => file.key.startsWith(key))).toEqual([]);
});

const animation = (frames: number, side = 16) =>
  sharp(randomBytes(side * side * frames * 3), {
    raw: { width: side, height: side * frames, channels: 3, pageHeight: side },
  });
const allFrames = (image: Buffer) => sharp(image, { animated: true }).raw().toBuffer();

test.each(['gif', 'webp'] as const)(
  'an animated %s keeps its frames and timing, and loses its notes',
  async (format) => {
    const encoded = await animation(3)
      .withExifMerge({ IFD0: { Artist: SECRET } })
      .toFormat(format, { delay: [100, 200, 300], loop: 4 })
      .toBuffer();
    const comment = Buffer.concat([
      Buffer.of(0x21, 0xfe, SECRET.length),
      Buffer.from(SECRET),
      Buffer.of(0, 0x3b),
    ]);
    const image = format === 'gif' ? Buffer.concat([encoded.subarray(0, -1), comment]) : encoded;
    expect(image.includes(SECRET)).toBe(true);

    const { stored, url, preview } = await attach(Buffer.concat([image, Buffer.from(SECRET)]));
    expect(stored.includes(SECRET)).toBe(false);
    expect(await sharp(stored).metadata()).toMatchObject({
      format,
      pages: 3,
      delay: [100, 200, 300],
      loop: 4,
    });
    expect(await allFrames(stored)).toEqual(await allFrames(encoded));
    expect((await t.client().get(url)).headers['content-type']).toBe(`image/${format}`);
    expect(await sharp(preview.raw).metadata()).toMatchObject({ width: 16, height: 16 });
  },
);

test.each(['gif', 'webp'] as const)(
  'a %s with too many frames or pixels, or cut short, is refused',
  async (format) => {
    const still = await noise(40, 40).toFormat(format).toBuffer();
    expect(await pixels((await attach(still)).stored)).toEqual(await pixels(still));
    const huge = await flat(16, 16).gif().toBuffer();
    huge.writeUInt16LE(6000, huge.lastIndexOf(Buffer.of(0x2c, 0, 0, 0, 0)) + 5);
    huge.writeUInt16LE(6000, huge.lastIndexOf(Buffer.of(0x2c, 0, 0, 0, 0)) + 7);
    for (const [image, problem] of [
      [
        await animation(1001, 2).toFormat(format, { effort: 1, lossless: true }).toBuffer(),
        'has too many frames (max 1,000)',
      ],
      [still.subarray(0, -200), 'is not a valid image'],
      [huge, 'has too many pixels (max 25 megapixels)'],
    ] as const)
      expect(await send(image)).toMatchObject({
        status: 400,
        body: { error: expect.stringContaining(problem) },
      });
  },
);
