import type { ReactNode } from 'react';
import type { SalesImport } from '#contracts/integrations/imports/routes.ts';
import { formatCount, plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { ImportStatus } from './ImportStatus.tsx';
import { Problems } from './Problems.tsx';

type Params = { brandId: number; importId: number };

function UnreadRows({ params }: { params: Params }): ReactNode {
  const query = useApi('GET /brands/:brandId/sales-imports/:importId', { params });
  return (
    <Loaded query={query} failure="Failed to load the rows." skeleton={<Skeleton rows={1} />}>
      {(answer) => <Problems problems={answer.problems} total={answer.import.unreadable} />}
    </Loaded>
  );
}

function counts({ added, known, left_out, unreadable }: SalesImport): (string | false)[] {
  return [
    `${plural(added, 'sale')} added`,
    known > 0 && `${formatCount(known)} already known`,
    left_out > 0 && `${formatCount(left_out)} left out by status`,
    unreadable > 0 && `${formatCount(unreadable)} unreadable`,
  ];
}

export function ImportRow({ file }: { file: SalesImport }): ReactNode {
  const params = { brandId: useBrand().id, importId: file.id };

  const stop = (): Promise<void> =>
    act({
      question: {
        title: 'Stop this import?',
        message: 'The sales that it has added stay. Importing the file again adds only the rest.',
        action: 'Stop import',
      },
      call: () => api('DELETE /brands/:brandId/sales-imports/:importId', { params }),
      refreshes: 'imports',
      failure: 'Failed to stop the import',
    });
  return (
    <ImportStatus
      file={file}
      counts={counts(file)}
      onStop={stop}
      unreadRows={<UnreadRows params={params} />}
    />
  );
}
