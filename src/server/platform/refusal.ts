import type { ErrorBody } from '#contracts/platform/route.ts';

type Extras = Omit<ErrorBody, 'error' | 'code'> & Record<string, unknown>;

/** An answer of no, with a message that a person can act on. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly extras: Extras = {},
  ) {
    super(message);
  }
}

export const invalid = (message: string, field?: string): Refusal =>
  new Refusal(400, 'invalid_input', message, { field });

export const unauthorized = (message = 'Authentication required'): Refusal =>
  new Refusal(401, 'unauthorized', message);

export const forbidden = (message: string): Refusal => new Refusal(403, 'forbidden', message);

export const notFound = (message: string): Refusal => new Refusal(404, 'not_found', message);

export const conflict = (message: string, code = 'conflict'): Refusal => new Refusal(409, code, message);

export const tooMany = (message: string): Refusal => new Refusal(429, 'too_many_requests', message);
