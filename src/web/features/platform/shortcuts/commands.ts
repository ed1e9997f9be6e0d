import { useLayoutEffect } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { latinKey } from '#web/lib/keyboard.ts';
import { createStore, storedText } from '#web/lib/store.ts';
import { SHORTCUTS, type CommandName, type Shortcut } from './catalogue.ts';

/** What a component can do just now. False leaves a command out. */
type Offer = Partial<Record<CommandName, (() => unknown) | false>>;

export interface Command extends Shortcut {
  run: () => unknown;
}

const offers = new Set<Offer>();

/** For those who use speech input, or press keys by accident. */
export const singleKeysOff = storedText('singleKeyShortcutsOff');

/** What was typed while a dialog's code was loading, for the dialog to start with. */
export const typedAhead = createStore('');

/** Offers commands to their keys and to the palette, for as long as the component is shown. */
export function useCommands(offer: Offer): void {
  useLayoutEffect(() => {
    offers.add(offer);
    return () => void offers.delete(offer);
  });
}

export function offeredCommands(): Command[] {
  return (Object.keys(SHORTCUTS) as CommandName[]).flatMap((name) => {
    const run = [...offers].find((offer) => offer[name])?.[name];
    return run ? [{ ...SHORTCUTS[name], run }] : [];
  });
}

function matches(event: KeyboardEvent, keys: string): boolean {
  // Whether a digit or a symbol takes Shift depends on the keyboard's layout.
  const spellings = /^[^A-Z]$/.test(keys) ? [keys, `Shift+${keys}`] : [keys];
  const { code, shiftKey, ctrlKey, altKey, metaKey } = event;
  const inLatin = new KeyboardEvent('keydown', {
    key: latinKey(event),
    code,
    shiftKey,
    ctrlKey,
    altKey,
    metaKey,
  });
  const pressed = inLatin.key === event.key ? event : inLatin;
  return spellings.flatMap(parseKeybinding).some((press) => matchKeyBindingPress(pressed, press));
}

const TAKES_TEXT = 'input:not([type=checkbox]), textarea, select, [contenteditable=true]';

export function runShortcut(event: KeyboardEvent): void {
  // A browser that fills in a form sends key events without a key.
  if (!event.key || event.defaultPrevented || event.isComposing) return;
  if (document.querySelector('[data-opening]')) {
    if (event.key.length > 1 || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    return typedAhead.set(typedAhead.get() + event.key);
  }
  if (document.querySelector('[role=dialog], [role=menu]')) return;
  const field = event.target instanceof Element ? event.target.closest<HTMLElement>(TAKES_TEXT) : null;
  if (field && event.key === 'Escape') return field.blur();
  const command = offeredCommands().find(({ keys }) => matches(event, keys));
  if (!command || (!command.keys.startsWith('$mod') && (field || singleKeysOff.get()))) return;
  event.preventDefault();
  command.run();
}
