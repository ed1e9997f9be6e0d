import { useSite } from '#web/features/platform/site/api.ts';

/** What to try when an IM does not come. */
export function useIfNoIm(): string {
  const relay = useSite()?.relay_name ?? 'the relay';
  return `If nothing comes, leave Do Not Disturb and unblock ${relay}: both swallow IMs.`;
}
