import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { FileLink } from '#contracts/platform/fields.ts';
import { previewUrl } from '#contracts/platform/files/previews.ts';

const Lightbox = lazy(() => import('./Lightbox.tsx'));

/** A message's images as thumbnails. Each opens in a lightbox, and from there in a new tab. */
export function Attachments({ files }: { files: FileLink[] }): ReactNode {
  const [shown, setShown] = useState<FileLink>();
  if (files.length === 0) return null;
  return (
    <>
      <ul className="mt-3 flex flex-wrap gap-2">
        {files.map((file) => (
          <li key={file.url}>
            <button
              type="button"
              title={file.originalName}
              onClick={() => setShown(file)}
              className="block w-32 overflow-hidden rounded-md border bg-surface text-start hover:border-line-strong"
            >
              <img src={previewUrl(file.url)} alt="" loading="lazy" className="h-20 w-full object-cover" />
              <bdi className="block truncate px-2 py-1 text-xs text-muted">{file.originalName}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <Suspense>{shown && <Lightbox file={shown} onClose={() => setShown(undefined)} />}</Suspense>
    </>
  );
}
