import type { ErrorBody } from '#contracts/platform/route.ts';
import { t } from './messages.ts';

/** A refusal from the server, or with status 0, no answer at all. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: Partial<ErrorBody> = {},
  ) {
    super(body.error ?? (status === 0 ? 'Network error' : `The request failed with status ${status}`));
  }
}

/** What to say when the server says nothing: in general, and when it could not be reached. */
export type Fallback = string | readonly [failed: string, network: string];

export function errorMessage(error: unknown, fallback: Fallback = t('ui.failed')): string {
  const [failed, network] = typeof fallback === 'string' ? [fallback, t('ui.offline')] : fallback;
  if (!(error instanceof ApiError)) return failed;
  return error.body.error ?? (error.status === 0 ? network : failed);
}

/** What a colleague has saved, if that is why an edit was refused. */
export function clashIn(error: unknown): ErrorBody['current'] {
  return error instanceof ApiError && error.body.code === 'edit_clash' ? error.body.current : undefined;
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** No answer came, or the server broke off, so the request may have taken effect. */
export function isUnconfirmed(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}
