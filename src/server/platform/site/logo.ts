import { sha256 } from '../crypto.ts';
import { deleteSettings, readSetting, writeSetting } from '../database/settings.ts';
import type { Desk, Tx } from '../desk/desk.ts';
import { decode, inDecodingTurn } from '../files/decoding.ts';
import { cleanImage } from '../files/images.ts';
import type { Upload } from '../http/uploads.ts';
import { invalid } from '../refusal.ts';

/** It belongs to no brand and is a few kilobytes, so it is kept with the settings. */
const KEYS = { image: 'site-logo', stamp: 'site-logo-stamp' };
const SIDE = 128;

export async function prepareSiteLogo([upload]: Upload[]): Promise<Buffer> {
  if (!upload) throw invalid('Send an image in the multipart field "logo".', 'logo');
  return inDecodingTurn(0, async () => {
    const { preview } = await cleanImage(upload.name, await upload.read(), 'logo');
    return decode(preview).resize(SIDE, SIDE, { fit: 'contain', background: '#0000' }).png().toBuffer();
  });
}

export async function setSiteLogo({ db }: Tx, png: Buffer | null): Promise<void> {
  if (!png) return deleteSettings(db, Object.values(KEYS));
  const image = png.toString('base64');
  await writeSetting(db, KEYS.image, image);
  await writeSetting(db, KEYS.stamp, sha256(image).slice(0, 12));
}

export async function readSiteLogo({ db }: Desk): Promise<Buffer | undefined> {
  const image = await readSetting(db, KEYS.image);
  return image === undefined ? undefined : Buffer.from(image, 'base64');
}

export async function siteLogoUrl({ db }: Desk): Promise<string | null> {
  const stamp = await readSetting(db, KEYS.stamp);
  return stamp ? `/api/site/logo?v=${stamp}` : null;
}
