import { useMemo } from 'react';
import type { Wire } from '#contracts/index.ts';
import { parseStored, storedText, useStore, type Store } from './store.ts';

type User = Wire<'GET /me', 'response'>['user'];

export const staffToken = storedText('token');
export const isNewUser = storedText('isNewUser');
export const dateFormat = storedText('dateFormat');
export const currentBrand = storedText('currentBrand', 'sessionStorage');
export const brandView = storedText('brandView', 'sessionStorage');
const storedUser = storedText('user');

/** A customer is signed in at each brand separately. */
export const customerToken = (brandId: number): Store<string | null> =>
  storedText(`customerToken:${brandId}`);

export function updateUser(user: User): void {
  storedUser.set(JSON.stringify(user));
  dateFormat.set(user.dateFormat);
}

export function startSession({ user, token }: { user: User; token: string }): void {
  updateUser(user);
  staffToken.set(token);
}

export function leaveBrand(): void {
  currentBrand.set(null);
  brandView.set(null);
}

export function clearSession(): void {
  for (const store of [staffToken, storedUser, isNewUser]) store.set(null);
  leaveBrand();
}

/** The signed-in staff member, if there is one. */
export function useUser(): User | undefined {
  const text = useStore(storedUser);
  return useMemo(() => parseStored<User>(text), [text]);
}

interface Claims {
  exp?: number;
  sub?: string;
  uuid?: string;
  avatarName?: string;
}

function decode(token: string): Claims | undefined {
  try {
    const binary = atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    return parseStored<Claims>(
      new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))),
    );
  } catch {
    return undefined;
  }
}

/** Every query's key has its session, so this is asked many times in each render. */
const decoded = new Map<string, Claims | undefined>();

export function claimsOf(token: string | null): Claims | undefined {
  if (!token) return undefined;
  if (!decoded.has(token)) decoded.set(token, decode(token));
  return decoded.get(token);
}

/** A token that cannot be read counts as expired. */
export function isUsable(token: string | null): token is string {
  return (claimsOf(token)?.exp ?? 0) * 1000 > Date.now();
}

export interface Avatar {
  uuid: string;
  name: string;
}

/** The avatar that is signed in at a brand's portal, if there is one. */
export function useCustomer(brandId: number): Avatar | undefined {
  const token = useStore(customerToken(brandId));
  return useMemo(() => {
    const claims = isUsable(token) ? claimsOf(token) : undefined;
    return claims?.uuid ? { uuid: claims.uuid, name: claims.avatarName ?? '' } : undefined;
  }, [token]);
}
