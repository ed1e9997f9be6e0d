import { clsx } from 'clsx';
import {
  useId,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import { hasEveryWord } from '#web/features/platform/shortcuts/matching.ts';
import { POPOVER } from '#web/ui/Menu.tsx';

export interface Completion {
  name: string;
  /** Takes the place of the trigger and of what was typed after it. */
  text: string;
  detail?: ReactNode;
  onPick?: () => void;
}

export interface Source {
  trigger: '/' | '@';
  label: string;
  completions: Completion[];
  /** Shown for the bare trigger while there is nothing to offer. */
  hint?: string;
}

/** A trigger that starts a word, and what follows it on its line. An address or "and/or" has none. Other scripts put no space before an @. */
const TRIGGERED = /((?<=^|\s)\/|(?<![\p{sc=Latin}\p{N}/.])[@＠])((?:[^\s/@＠][^\n/@＠]{0,60})?)$/u;
const SHOWN = 6;

interface Completer {
  /** For the textarea. */
  boxProps: ComponentProps<'textarea'>;
  /** Returns whether the list took the key. */
  takesKey: (event: KeyboardEvent) => boolean;
  /** Floats over the nearest positioned ancestor. */
  list: ReactNode;
  /** Types a trigger at the caret, as a button or a shortcut would. */
  start: (trigger: Source['trigger']) => void;
}

/** Offers completions for what is being typed after a trigger in a textarea. */
export function useCompletion(
  box: RefObject<HTMLTextAreaElement | null>,
  { text, setText }: { text: string; setText: (text: string) => void },
  sources: Source[],
): Completer {
  const id = useId();
  const [caret, setCaret] = useState<number>();
  const [dismissedAt, setDismissedAt] = useState<number>();
  const [moved, setMoved] = useState({ text, to: 0 });

  const match = caret === undefined ? null : TRIGGERED.exec(text.slice(0, caret));
  const [, trigger, typed = ''] = match ?? [];
  if (dismissedAt !== undefined && dismissedAt >= text.length) setDismissedAt(undefined);
  const source =
    match?.index === dismissedAt
      ? undefined
      : sources.find((one) => one.trigger === trigger?.normalize('NFKC'));
  const starts = ({ name }: Completion): number => Number(name.toLowerCase().startsWith(typed.toLowerCase()));
  const offered = (source?.completions ?? [])
    .filter((one) => hasEveryWord(one.name, typed) && one.text !== match?.[0])
    .toSorted((a, b) => starts(b) - starts(a));
  const at = moved.text === text ? moved.to : 0;
  const firstShown = Math.max(0, at - SHOWN + 1);

  const replace = (from: number, to: number, insert: string): void => {
    const end = from + insert.length;
    flushSync(() => {
      setText(text.slice(0, from) + insert + text.slice(to));
      setCaret(end);
    });
    box.current?.focus();
    box.current?.setSelectionRange(end, end);
  };
  const pick = (completion?: Completion): void => {
    if (!match || !completion) return;
    replace(match.index, match.index + match[0].length, completion.text);
    completion.onPick?.();
  };
  const move = (by: number): void => setMoved({ text, to: (at + by + offered.length) % offered.length });
  const keys: Record<string, (() => void) | undefined> = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: () => pick(offered[at]),
    Tab: () => pick(offered[at]),
    Escape: () => setDismissedAt(match?.index),
  };
  const follow = (): void => setCaret(box.current?.selectionStart);
  const frame = clsx(POPOVER, 'absolute inset-x-0 bottom-full mb-1 max-w-xl');
  const isOpen = offered.length > 0;

  return {
    boxProps: {
      'aria-autocomplete': 'list',
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': isOpen ? `${id}-${at}` : undefined,
      onInput: follow,
      onSelect: follow,
      onFocus: follow,
      onBlur: () => setCaret(undefined),
    },
    takesKey(event) {
      const isPlain = !event.shiftKey && !event.nativeEvent.isComposing;
      const act = isOpen && isPlain ? keys[event.key] : undefined;
      if (!act) return false;
      event.preventDefault();
      act();
      return true;
    },
    start(character) {
      const from = document.activeElement === box.current ? (caret ?? text.length) : text.length;
      replace(from, from, /\S/.test(text[from - 1] ?? '') ? ` ${character}` : character);
    },
    list: isOpen ? (
      <div id={id} role="listbox" data-takes-escape aria-label={source?.label} className={clsx(frame, 'p-1')}>
        {offered.slice(firstShown, firstShown + SHOWN).map((completion, row) => (
          <button
            key={firstShown + row}
            id={`${id}-${firstShown + row}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={firstShown + row === at}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(completion)}
            className="flex h-9 w-full items-center gap-3 rounded-md px-3 text-start hover:bg-hover aria-selected:bg-accent-soft"
          >
            <bdi className="max-w-full shrink-0 truncate font-medium">{completion.name}</bdi>
            {completion.detail}
          </button>
        ))}
        {offered.length > SHOWN && (
          <p aria-hidden className="px-3 py-1 text-xs text-muted">
            {offered.length} in all. Type to narrow them down.
          </p>
        )}
      </div>
    ) : (
      source?.hint &&
      typed === '' && (
        <p role="status" className={clsx(frame, 'px-4 py-3 text-muted')}>
          {source.hint}
        </p>
      )
    ),
  };
}
