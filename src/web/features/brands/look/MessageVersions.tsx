import type { ReactNode } from 'react';
import type { Versions } from '#contracts/platform/versions.ts';
import { api } from '#web/lib/api.ts';
import { useBrand } from '../brand/api.ts';
import { VersionsButton } from '../versions/VersionsButton.tsx';

export function MessageVersions({ versions }: { versions: Versions }): ReactNode {
  const { id: brandId, custom_message: own } = useBrand();
  if (!own && Object.keys(versions).length === 0) return null;
  return (
    <div className="flex items-center gap-3 border-t pt-4">
      <div className="min-w-0 flex-1">
        <p className="font-medium">Your message in other languages</p>
        <p dir="auto" className="truncate text-xs text-muted">
          {own}
        </p>
      </div>
      <VersionsButton
        title="Custom message"
        draftName="custom-message"
        versions={versions}
        fields={[{ name: 'custom_message', label: 'Custom message', own, isLong: true }]}
        save={(language, { custom_message = '' }, previous) =>
          api('PUT /brands/:brandId/look/versions/:language', {
            params: { brandId, language },
            body: { custom_message, previous },
          })
        }
        refreshes="brand"
      />
    </div>
  );
}
