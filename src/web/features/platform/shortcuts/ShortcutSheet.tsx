import type { ReactNode } from 'react';
import { useStore } from '#web/lib/store.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { GROUPS, SHORTCUTS } from './catalogue.ts';
import { singleKeysOff } from './commands.ts';
import { Keys } from './Keys.tsx';

export default function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title="Keyboard shortcuts" shape="lg">
      <div className="mb-4 border-b pb-4">
        <Switch
          label="Single-key shortcuts"
          description="Switched off, only those with Ctrl or ⌘ work in this browser."
          checked={useStore(singleKeysOff) === null}
          onChange={(on) => singleKeysOff.set(on ? null : 'true')}
        />
      </div>
      <div className="gap-10 sm:columns-2">
        {GROUPS.map((group) => (
          <section key={group} className="break-inside-avoid pb-4">
            <h3 className="pb-1 text-xs font-medium text-muted">{group}</h3>
            <ul>
              {Object.values(SHORTCUTS)
                .filter((shortcut) => shortcut.group === group)
                .map(({ label, keys }) => (
                  <li key={label} className="flex min-h-6.5 items-center gap-3">
                    {label}
                    <Keys keys={keys} />
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
