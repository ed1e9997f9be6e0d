import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Banner } from '#web/ui/Banner.tsx';

export function Blocked(): ReactNode {
  return <Banner tone="neutral">{t('portal.blocked')}</Banner>;
}
