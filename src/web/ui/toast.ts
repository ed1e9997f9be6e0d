import { createElement } from 'react';
import { toast as queue } from 'react-hot-toast/headless';
import { errorMessage, type Fallback } from '#web/lib/api-error.ts';
import { ToastCard, type ToastOptions } from './Toaster.tsx';

export function toast(message: string, options: ToastOptions & { durationMs?: number } = {}): void {
  const { action, failed, durationMs = action || failed ? 8000 : 4000 } = options;
  queue(({ id }) => createElement(ToastCard, { message, action, failed, dismiss: () => queue.remove(id) }), {
    duration: durationMs,
  });
}

export function toastError(error: unknown, fallback?: Fallback): void {
  toast(errorMessage(error, fallback), { failed: true });
}
