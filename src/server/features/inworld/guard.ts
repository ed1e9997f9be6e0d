import { unauthorized } from '#server/platform/http/errors.ts';

export function admitDevice(): Promise<undefined> {
  return Promise.reject(unauthorized());
}
