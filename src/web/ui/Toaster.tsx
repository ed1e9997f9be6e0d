import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { resolveValue, useToaster } from 'react-hot-toast/headless';
import { pageLanguage, t } from '#web/lib/messages.ts';
import { useStore } from '#web/lib/store.ts';
import { Button, IconButton } from './Button.tsx';
import { pinnedHeight } from './pinned.ts';

const SHOWN = 3;
const ROW_OF_BUTTONS = 60;

export interface ToastOptions {
  failed?: boolean;
  action?: { label: string; run: () => void };
}

export function ToastCard({
  message,
  failed,
  action,
  dismiss,
}: ToastOptions & { message: string; dismiss: () => void }): ReactNode {
  return (
    <div className="pointer-events-auto flex max-w-md animate-appear items-center gap-2 rounded-lg border border-line-strong bg-raised py-1.5 ps-3 pe-1.5 shadow-popover">
      {failed ? <CircleAlert className="text-danger" /> : <CircleCheck className="text-success" />}
      <p className="min-w-0 flex-1 py-1 wrap-anywhere">{message}</p>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={t('ui.dismissMessage')} onClick={dismiss} />
    </div>
  );
}

/**
 * At the bottom, above a pinned row of buttons, or above what `keepClearOfToasts` has measured. On a phone a dialog's
 * buttons are there, so they go to the top.
 */
export function Toaster(): ReactNode {
  useStore(pageLanguage);
  const { toasts, handlers } = useToaster();
  const pinned = useStore(pinnedHeight) ?? ROW_OF_BUTTONS;
  const shown = toasts
    .filter(({ visible }) => visible)
    .slice(0, SHOWN)
    .reverse();
  return (
    <section
      // A pointer that merely rests where a toast appears does not hold it.
      onPointerMove={handlers.startPause}
      onPointerLeave={handlers.endPause}
      onClickCapture={handlers.endPause}
      aria-label={t('ui.messages')}
      aria-live="polite"
      style={{ marginBottom: pinned }}
      className="pointer-events-none fixed inset-x-4 bottom-2 z-50 flex flex-col items-center gap-2 max-sm:[body:has([role=dialog]_[type=submit])_&]:top-2 max-sm:[body:has([role=dialog]_[type=submit])_&]:bottom-auto"
    >
      {shown.map((item) => (
        <Fragment key={item.id}>{resolveValue(item.message, item)}</Fragment>
      ))}
    </section>
  );
}
