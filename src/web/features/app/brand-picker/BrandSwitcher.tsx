import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { useBrands } from '#web/features/brands/brand/api.ts';
import { useUnreadCounts } from '#web/features/support/notifications/unread.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Count } from '#web/ui/Badge.tsx';
import { OnFirstUse } from '#web/ui/OnFirstUse.tsx';

const FRAME = 'mb-3 flex w-full items-center gap-2.5 rounded-lg border bg-raised p-2 text-start';

export function BrandSwitcher({ current, onSwitch }: { current: Brand; onSwitch?: () => void }): ReactNode {
  const brands = useBrands().data?.brands ?? [];
  const unread = useUnreadCounts();
  const summary = (
    <>
      <BrandMark brand={current} />
      <span className="min-w-0 flex-1">
        <bdi title={current.name} className="block truncate font-semibold">
          {current.name}
        </bdi>
        <span className="block text-xs text-muted">{ROLE_LABELS[current.role]}</span>
      </span>
    </>
  );
  if (brands.length < 2) return <div className={FRAME}>{summary}</div>;

  const elsewhere = brands.reduce((sum, { id }) => sum + (id === current.id ? 0 : (unread.get(id) ?? 0)), 0);
  return (
    <OnFirstUse
      load={() => import('./BrandMenu.tsx')}
      props={{ brands, current, unread, onSwitch }}
      trigger={
        <button type="button" className={`${FRAME} hover:border-line-strong`}>
          <span className="sr-only">Switch brand: </span>
          {summary}
          <Count value={elsewhere} label="unread in other brands" />
          <ChevronsUpDown className="text-muted" />
        </button>
      }
    />
  );
}
