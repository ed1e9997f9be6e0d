import { Outlet } from '@tanstack/react-router';
import { lazy, Suspense, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useStore } from '#web/lib/store.ts';
import { openQuestion } from '#web/ui/confirm.ts';
import { ErrorState } from '#web/ui/States.tsx';
import { Toaster } from '#web/ui/Toaster.tsx';

const ConfirmDialog = lazy(async () => ({
  default: (await import('#web/ui/ConfirmDialog.tsx')).ConfirmDialog,
}));

export function Root(): ReactNode {
  const question = useStore(openQuestion);
  return (
    <>
      <Outlet />
      <Suspense>{question && <ConfirmDialog {...question} />}</Suspense>
      <Toaster />
    </>
  );
}

/** Shown when a screen's code fails to load, as it does offline or just after an upgrade. */
export function BrokenScreen(): ReactNode {
  return <ErrorState message={t('ui.brokenPage')} onRetry={() => location.reload()} />;
}
