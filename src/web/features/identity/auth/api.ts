import { useEffect } from 'react';
import { HOUR } from '#contracts/platform/time.ts';
import { api } from '#web/lib/api.ts';
import { claimsOf, clearSession, staffToken, startSession, updateUser } from '#web/lib/session.ts';

const RENEW_AFTER = 6 * HOUR;

async function checkSession(): Promise<void> {
  const used = staffToken.get();
  const renewed = await api('GET /me');
  if (staffToken.get() !== used) return;
  // A new token reopens the live channel in every tab, so a recent one is kept.
  const gain = ((claimsOf(renewed.token)?.exp ?? 0) - (claimsOf(used)?.exp ?? 0)) * 1000;
  if (gain >= RENEW_AFTER) startSession(renewed);
  else updateUser(renewed.user);
}

/** Checks the stored session, and keeps it alive. Only a 401 ends it; a lost connection does not. */
export function useSessionRenewal(): void {
  useEffect(() => {
    const check = (): void => void checkSession().catch(() => {});
    check();
    const timer = setInterval(check, RENEW_AFTER);
    return () => clearInterval(timer);
  }, []);
}

/** Forgets the session here even if the server cannot be told, and loads the site afresh. */
export function logOut(): void {
  void api('POST /logout')
    .catch(() => {})
    .then(() => {
      clearSession();
      location.replace('/');
    });
}
