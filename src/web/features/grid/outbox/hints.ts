import { useApi } from '#web/lib/queries.ts';

/** What to try when an IM does not come. */
export function useIfNoIm(): string {
  const relay = useApi('GET /site', {}).data?.relay_name ?? 'the relay';
  return `If nothing comes, leave Do Not Disturb and unblock ${relay}: both swallow IMs.`;
}
