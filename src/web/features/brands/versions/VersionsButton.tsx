import { Languages } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import type { Translatable } from './translatable.ts';

const VersionsDialog = lazy(() => import('./VersionsDialog.tsx'));

/** Opens the versions of any record that has them, and says how many there are. */
export function VersionsButton(record: Translatable): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = Object.keys(record.versions).length;
  return (
    <>
      <Button
        size={count > 0 ? 'sm' : 'icon'}
        variant="ghost"
        icon={Languages}
        title="Translations"
        aria-label={`Translations${count > 0 ? ` (${count})` : ''} of ${record.title}`}
        className="text-xs tabular-nums"
        onClick={() => setOpen(true)}
      >
        {count > 0 && count}
      </Button>
      <Suspense>{isOpen && <VersionsDialog record={record} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
