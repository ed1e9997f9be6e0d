import { Download } from 'lucide-react';
import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import type { Wire } from '#contracts/index.ts';
import type { ExportKind } from '#contracts/integrations/exports/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { toastError } from '#web/ui/toast.ts';

const ProgressDialog = lazy(() => import('./ProgressDialog.tsx'));

type Props = ComponentProps<typeof Button> & {
  kind: ExportKind;
  filter?: Wire<'POST /brands/:brandId/exports', 'query'>;
};

/** Has the browser save an export straight to disk, so that the page never holds it, and shows how far it is. */
export function DownloadButton({ kind, filter, ...button }: Props): ReactNode {
  const params = { brandId: useBrand().id };
  const download = useChange(async () => {
    const made = await api('POST /brands/:brandId/exports', { params, query: filter, body: { kind } });
    Object.assign(document.createElement('a'), { href: made.url, download: '' }).click();
    return made.export;
  });
  const start = (): void => {
    if (!download.isPending)
      download.mutate(undefined, { onError: (error) => toastError(error, 'Failed to start the export') });
  };
  return (
    <>
      <Button icon={Download} onClick={start} {...button} />
      {download.data && (
        <Suspense>
          <ProgressDialog kind={kind} exportId={download.data.id} onRetry={start} onClose={download.reset} />
        </Suspense>
      )}
    </>
  );
}
