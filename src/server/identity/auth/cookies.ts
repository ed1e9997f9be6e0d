import type { CookieSerializeOptions } from '@fastify/cookie';
import { SECOND } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

export function cookieOptions({ config }: Desk, lifetime: number): CookieSerializeOptions {
  const secure = config.publicUrl.startsWith('https:');
  return { httpOnly: true, sameSite: 'strict', path: '/', secure, maxAge: lifetime / SECOND };
}
