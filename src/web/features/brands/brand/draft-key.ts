import { useUser } from '#web/lib/session.ts';
import { useBrand } from './api.ts';

/** Keeps one person's draft in one brand apart from all others. */
export function useDraftKey(subject: string): string {
  return `user-${useUser()?.id}:brand-${useBrand().id}:${subject}`;
}
