import { ImagePlus } from 'lucide-react';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { LOOK_LIMITS } from '#contracts/brands/look/rules.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { FileInput } from '#web/ui/FileInput.tsx';
import { useBrand } from '../brand/api.ts';

/** Without a banner, the portal shows a wash of `colour`. */
export function BannerField({ url, colour }: { url: string | null; colour?: string }): ReactNode {
  const params = { brandId: useBrand().id };
  const input = useRef<HTMLInputElement>(null);
  const change = useChange(
    (file: File | null) =>
      file
        ? api('POST /brands/:brandId/look/banner', { params, files: { banner: [file] } })
        : api('DELETE /brands/:brandId/look/banner', { params }),
    'brand',
  );
  const { width, height } = LOOK_LIMITS.bannerStored;
  return (
    <div role="group" aria-label="Banner" className="flex flex-col gap-2">
      <div
        className="store-wash aspect-4/1 overflow-hidden rounded-md"
        style={{ '--store-colour': colour } as CSSProperties}
      >
        {url && <img src={url} alt="Your banner" className="size-full object-cover" />}
      </div>
      <FileInput ref={input} accept="image/png,image/jpeg" onPick={(file) => change.mutate(file)} />
      <div className="flex flex-wrap items-center gap-2">
        <Button size="sm" icon={ImagePlus} busy={change.isPending} onClick={() => input.current?.click()}>
          {url ? 'Replace banner' : 'Upload a banner'}
        </Button>
        {url && (
          <Button size="sm" variant="ghost" disabled={change.isPending} onClick={() => change.mutate(null)}>
            Remove banner
          </Button>
        )}
        <p className="flex-1 basis-56 text-xs text-muted">
          PNG or JPG, best at {width} by {height}. Its edges are cut to fit the screen, so keep words out of
          it.
        </p>
      </div>
      {change.error && <FormError message={errorMessage(change.error, 'Failed to change the banner')} />}
    </div>
  );
}
