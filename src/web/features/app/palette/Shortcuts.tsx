import { useNavigate } from '@tanstack/react-router';
import { lazy, useEffect, type ReactNode } from 'react';
import type { Queue } from '#contracts/support/queues/rules.ts';
import { useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { runShortcut, useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { listAddress } from '#web/features/support/tickets/addresses.ts';
import { createStore, useStore } from '#web/lib/store.ts';

const Palette = lazy(() => import('./Palette.tsx'));
const ShortcutSheet = lazy(() => import('#web/features/platform/shortcuts/ShortcutSheet.tsx'));

export const shortcutDialog = createStore<'palette' | 'sheet' | undefined>(undefined);
const close = (): void => shortcutDialog.set(undefined);

/** Listens for the keys of every staff page, and holds the palette and the sheet. */
export function Shortcuts(): ReactNode {
  const navigate = useNavigate();
  const brand = useCurrentBrand();
  const shown = useStore(shortcutDialog);
  const goTo = (queue?: Queue): (() => unknown) | undefined =>
    brand && (() => navigate(listAddress(brand.id, { queue })));
  useCommands({
    palette: () => shortcutDialog.set('palette'),
    sheet: () => shortcutDialog.set('sheet'),
    needs_reply: goTo('needs_reply'),
    mine: goTo('mine'),
    unassigned: goTo('unassigned'),
    snoozed: goTo('snoozed'),
    all: goTo(),
  });
  useEffect(() => {
    window.addEventListener('keydown', runShortcut);
    return () => window.removeEventListener('keydown', runShortcut);
  }, []);
  return (
    <Opening>
      {shown === 'palette' && <Palette onClose={close} />}
      {shown === 'sheet' && <ShortcutSheet onClose={close} />}
    </Opening>
  );
}
