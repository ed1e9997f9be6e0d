import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from '#web/lib/store.ts';
import { Button, IconButton } from './Button.tsx';
import { toasts, type Toast } from './toast.ts';

const dismiss = (id: number): void => toasts.set(toasts.get().filter((other) => other.id !== id));

function ToastCard({ id, message, failed, action, durationMs = action ? 8000 : 4000 }: Toast): ReactNode {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const timer = held ? undefined : setTimeout(() => dismiss(id), durationMs);
    return () => clearTimeout(timer);
  }, [id, held, durationMs]);
  return (
    <div
      // A pointer that merely rests where the toast appears does not hold it.
      onPointerMove={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      className="pointer-events-auto flex max-w-md animate-appear items-center gap-2 rounded-lg border border-line-strong bg-raised py-1.5 ps-3 pe-1.5 shadow-popover"
    >
      {failed ? <CircleAlert className="text-danger" /> : <CircleCheck className="text-success" />}
      <p className="min-w-0 flex-1 py-1 wrap-anywhere">{message}</p>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss message" onClick={() => dismiss(id)} />
    </div>
  );
}

/**
 * At the bottom, above a pinned row of buttons, or above what `keepClearOfToasts` has measured. On a phone a dialog's
 * buttons are there, so they go to the top.
 */
export function Toaster(): ReactNode {
  return (
    <section
      aria-label="Messages"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-[calc(var(--pinned-height,3.75rem)+0.5rem)] z-50 flex flex-col items-center gap-2 max-sm:[body:has([role=dialog]_[type=submit])_&]:top-2 max-sm:[body:has([role=dialog]_[type=submit])_&]:bottom-auto"
    >
      {useStore(toasts).map((item) => (
        <ToastCard key={item.id} {...item} />
      ))}
    </section>
  );
}
