import { Command } from 'cmdk';
import { Check, type LucideIcon } from 'lucide-react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Dialog } from '#web/ui/Dialog.tsx';
import { CONTROL } from '#web/ui/Field.tsx';
import { typedAhead } from './commands.ts';
import { hasEveryWord } from './matching.ts';

export interface Choice {
  /** Needed where two labels can be the same. */
  id?: string;
  label: string;
  icon?: LucideIcon;
  aside?: ReactNode;
  chosen?: boolean;
  /** Stays in the list whatever is typed. */
  always?: boolean;
  /** Leaves the picker open, for another choice. */
  keepsOpen?: boolean;
  pick: () => unknown;
}

interface Props {
  title: string;
  description?: ReactNode;
  placeholder: string;
  choices: Choice[];
  empty?: string;
  onType?: (typed: string) => void;
  onClose: () => void;
  /** Shown under the list. */
  children?: ReactNode;
}

/** A dialog in which typing narrows a list, and Enter picks from it. */
export function Picker({
  title,
  description,
  placeholder,
  choices,
  empty = 'Nothing matches.',
  onType,
  onClose,
  children,
}: Props): ReactNode {
  const [typed, setTyped] = useState('');
  // oxlint-disable-next-line react/set-state-in-effect -- React can render a lazy dialog long before it shows it, and the typing goes on meanwhile.
  useLayoutEffect(() => setTyped(typedAhead.get()), []);
  useEffect(() => onType?.(typed), [onType, typed]);
  const [marked, setMarked] = useState('');
  const shown = choices.filter(({ label, always }) => always || hasEveryWord(label, typed));
  const values = shown.map(({ id, label }) => id ?? label);
  const type = (text: string): void => {
    setTyped(text);
    setMarked('');
  };
  const choose = ({ keepsOpen, pick }: Choice): void => {
    if (keepsOpen) {
      type('');
      pick();
      return;
    }
    onClose();
    // The dialog hands the focus back once it is gone, and the choice may want it elsewhere.
    requestAnimationFrame(() => setTimeout(pick));
  };
  return (
    <Dialog open onOpenChange={onClose} title={title} description={description} shape="md" focusOn="input">
      <Command
        label={placeholder}
        loop
        shouldFilter={false}
        vimBindings={false}
        value={values.includes(marked) ? marked : (values[0] ?? '')}
        // The mark stays on the first row while search results arrive above it, unless it was moved.
        onValueChange={(value) => setMarked(value === values[0] ? '' : value)}
        className="flex min-h-0 flex-col gap-2"
      >
        <Command.Input
          dir="auto"
          placeholder={placeholder}
          value={typed}
          onValueChange={type}
          className={`${CONTROL} h-9 shrink-0`}
        />
        <div className="relative -mx-1 flex min-h-0 flex-col">
          <Command.List label={title} className="h-60 overflow-y-auto">
            {shown.map((choice, at) => (
              <Command.Item
                key={values[at]}
                value={values[at]}
                aria-checked={choice.chosen}
                onSelect={() => choose(choice)}
                className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-3 aria-selected:bg-accent-soft"
              >
                {choice.icon && <choice.icon className="text-muted" />}
                <span className="min-w-0 flex-1 truncate">
                  <bdi>{choice.label}</bdi>
                </span>
                <span className="shrink-0 text-xs text-muted">{choice.aside}</span>
                {choice.chosen && <Check className="text-accent" />}
              </Command.Item>
            ))}
          </Command.List>
          {shown.length === 0 && (
            <p role="status" className="absolute inset-x-0 p-6 text-center text-muted">
              {empty}
            </p>
          )}
        </div>
      </Command>
      {children}
    </Dialog>
  );
}
