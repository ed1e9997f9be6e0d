import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { savePreferences, usePortalBrand, usePreferences } from './api.ts';

export function ImPreference({ brandId }: { brandId: number }): ReactNode {
  const preferences = usePreferences(brandId);
  if (!usePortalBrand().sends_ims) return null;

  return (
    <div className={`${CARD} p-4 sm:px-5`}>
      <Switch
        label={t('portal.sendIms')}
        description={preferences?.ims_stopped ? t('portal.imsOff') : t('portal.imsOn')}
        checked={!preferences?.ims_stopped}
        disabled={!preferences}
        onChange={(wanted) => savePreferences(brandId, { ims_stopped: !wanted })}
      />
    </div>
  );
}
