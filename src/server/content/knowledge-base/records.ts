import type { z } from 'zod';
import type { article, category } from '#contracts/content/knowledge-base/routes.ts';
import type { Version, Versions } from '#contracts/platform/versions.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { signedFileUrl } from '#server/platform/files/links.ts';
import { imageKeys, withSignedImages } from '../rich-text/images.ts';
import { isFallback } from './edit-categories.ts';
import type { CountedCategory, FullArticle } from './queries.ts';

export function signedVersions(desk: Desk, versions: Versions): Versions {
  const signed = Object.entries(versions).map(([language, version]): [string, Version] => [
    language,
    { ...version, content: withSignedImages(desk, version.content ?? '') },
  ]);
  return Object.fromEntries(signed);
}

export function articleRecord(desk: Desk, row: FullArticle): z.output<typeof article> {
  const images = imageKeys(row.content).map((key) => signedFileUrl(desk, key));
  return {
    ...row,
    content: withSignedImages(desk, row.content),
    versions: signedVersions(desk, row.versions),
    images,
  };
}

export function categoryRecord(row: CountedCategory): z.output<typeof category> {
  return { ...row, is_fallback: isFallback(row) };
}
