import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { SECOND } from '#contracts/platform/time.ts';
import { mac, sha256 } from '../crypto.ts';
import type { Desk } from '../desk/desk.ts';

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

const MAX_VERIFIED = 10_000;
/** Tokens whose signature has been checked. Whether a session still stands is for its row to say. */
const verified = new Map<string, JWTPayload>();

async function verify(desk: Desk, kind: TokenKind, token: string): Promise<JWTPayload | undefined> {
  try {
    const options = { algorithms: ['HS256'], currentDate: desk.clock.now() };
    return (await jwtVerify(token, keyFor(desk, kind), options)).payload;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}

/** The subject of a genuine, unexpired token of this kind. */
export async function tokenSubject(desk: Desk, kind: TokenKind, token?: string): Promise<string | undefined> {
  if (!token) return undefined;
  const key = sha256(`${desk.secret} ${kind} ${token}`);
  const claims = verified.get(key) ?? (await verify(desk, kind, token));
  if (!claims?.exp || claims.exp * SECOND <= desk.clock.now().getTime()) return undefined;
  if (verified.size >= MAX_VERIFIED) verified.clear();
  verified.set(key, claims);
  return claims.sub;
}
