import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { mac } from './crypto.ts';
import type { Desk } from './desk.ts';

/** Each kind is signed with its own key, so none can stand in for another. */
export type TokenKind = 'staff' | 'customer' | 'password-setup';

function keyFor(desk: Desk, kind: TokenKind): Uint8Array {
  return Buffer.from(mac(desk, 'token', kind), 'hex');
}

export function signToken(
  desk: Desk,
  kind: TokenKind,
  claims: JWTPayload & { sub: string },
  expires: Date,
): Promise<string> {
  return new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(desk.clock.now())
    .setExpirationTime(expires)
    .sign(keyFor(desk, kind));
}

/** The subject of a genuine, unexpired token of this kind. */
export async function tokenSubject(desk: Desk, kind: TokenKind, token?: string): Promise<string | undefined> {
  if (!token) return undefined;
  try {
    const options = { algorithms: ['HS256'], currentDate: desk.clock.now() };
    return (await jwtVerify(token, keyFor(desk, kind), options)).payload.sub;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
