import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { IconButton } from './Button.tsx';

const CENTRED =
  'top-1/2 left-1/2 max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] -translate-1/2 animate-appear rounded-lg border';
const SHEET = 'inset-y-0 w-[calc(100vw-2rem)] animate-slide-in';
const SHAPES = {
  sm: `${CENTRED} max-w-md`,
  md: `${CENTRED} max-w-xl`,
  lg: `${CENTRED} max-w-4xl`,
  right: `${SHEET} right-0 max-w-md border-l`,
  left: `${SHEET} left-0 max-w-72 border-r [--slide-from:-1.5rem]`,
};

interface Props {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description?: ReactNode;
  /** A centred dialog by width, or a sheet by the side that it slides in from. */
  shape?: keyof typeof SHAPES;
  /** A selector for the control that takes the focus, in place of the first. */
  focusOn?: string;
  children: ReactNode;
}

export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  shape = 'sm',
  focusOn,
  children,
}: Props): ReactNode {
  const opener = useRef<Element | null>(null);
  const body = useRef<HTMLDivElement>(null);
  const takeFocus = (event: Event): void => {
    opener.current = document.activeElement;
    const control = focusOn && body.current?.querySelector<HTMLElement>(focusOn);
    if (!control) return;
    event.preventDefault();
    control.focus();
  };
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Radix.Content
          {...(description ? {} : { 'aria-describedby': undefined })}
          className={clsx('fixed z-40 flex flex-col bg-surface shadow-popover outline-none', SHAPES[shape])}
          onOpenAutoFocus={takeFocus}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          onEscapeKeyDown={(event) =>
            body.current?.querySelector('[data-takes-escape]') && event.preventDefault()
          }
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) =>
            body.current?.querySelector('form :is(input, textarea)') && event.preventDefault()
          }
        >
          <div className="px-5 pe-14 pt-5">
            <Radix.Title className="text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-1 wrap-anywhere text-muted">{description}</Radix.Description>
            )}
          </div>
          <div ref={body} className="flex min-h-0 flex-1 flex-col overflow-y-auto px-5 pt-4 pb-5">
            {children}
          </div>
          <Radix.Close asChild>
            <IconButton icon={X} label={t('ui.close')} className="absolute top-4 right-3" />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The row of buttons at the end of a dialog or form, the main one last. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-center justify-end gap-2 pt-1">{children}</div>;
}
