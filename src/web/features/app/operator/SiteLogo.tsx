import { useRef, type ReactNode } from 'react';
import { useSite } from '#web/features/platform/site/api.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { FileInput } from '#web/ui/FileInput.tsx';
import { Logo } from '#web/ui/Logo.tsx';
import { IMAGE_TYPES } from '#web/ui/use-image-picker.ts';
import { perform } from './api.ts';

export function SiteLogo(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, isPending, error } = useChange((file: File | null) =>
    perform(
      file
        ? api('POST /operator/site/logo', { files: { logo: [file] } })
        : api('DELETE /operator/site/logo', {}),
    ),
  );
  return (
    <div className="flex flex-col gap-2 border-t pt-4">
      <div className="flex flex-wrap items-center gap-2">
        <span className="me-auto flex">
          <Logo />
        </span>
        <Button size="sm" busy={isPending} onClick={() => picker.current?.click()}>
          Choose a logo
        </Button>
        {useSite()?.logo_url && (
          <Button size="sm" onClick={() => mutate(null)}>
            Remove logo
          </Button>
        )}
      </div>
      <p className="text-xs text-muted">
        A square picture that reads on dark and light. It is saved at once.
      </p>
      <FileInput ref={picker} accept={IMAGE_TYPES.join()} onPick={(file) => mutate(file)} />
      <FormError message={error?.message} />
    </div>
  );
}
