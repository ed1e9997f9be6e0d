import { errorMessage, type Fallback } from '#web/lib/api-error.ts';
import { createStore } from '#web/lib/store.ts';

export interface Toast {
  id: number;
  message: string;
  failed?: boolean;
  action?: { label: string; run: () => void };
  durationMs?: number;
}

const SHOWN = 3;
export const toasts = createStore<Toast[]>([]);
let lastId = 0;

export function toast(message: string, options: Omit<Toast, 'id' | 'message'> = {}): void {
  toasts.set([...toasts.get(), { id: ++lastId, message, ...options }].slice(-SHOWN));
}

export function toastError(error: unknown, fallback?: Fallback): void {
  toast(errorMessage(error, fallback), { failed: true, durationMs: 8000 });
}
