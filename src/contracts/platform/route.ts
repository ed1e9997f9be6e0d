import type { z } from 'zod';
import type { Topic } from './live.ts';
import type { Role } from './roles.ts';

/** Who may call a route. A role admits the members of the brand in the path who hold it or a higher one. */
export type Scope = 'public' | 'user' | Role | 'customer' | 'device' | 'operator';

/** The stages of a brand whose trial or plan has run out, in their order. */
export const LAPSED_STAGES = ['expired', 'soft_deleted', 'hard_deleted'] as const;

/** Who may call a route. Whatever is not stated is refused. */
export interface Access {
  scope: Scope;
  /** An API key may call it, if the key's role is high enough. */
  apiKey?: true;
  /** The last stage of a lapsed brand in which its members, or its customers, may still call it. */
  openThrough?: (typeof LAPSED_STAGES)[number];
  /** A customer whom the brand has blocked may call it. */
  openToBlocked?: true;
  /** It starts a brand or buys time, so the caller must have accepted the site's current terms. */
  needsTerms?: true;
}

export interface Contract extends Access {
  /** For a read: the changes after which a page loads it again. `access` outdates every read of a member. */
  outdatedBy?: readonly Topic[];
  summary: string;
  /** Only for path parameters that the naming rule of `PathParams` does not fit. */
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Lets the body be multipart, with files under any of these field names. They are images, unless `kind` and `bytes` say otherwise. */
  uploads?: { fields: readonly string[]; max: number; kind?: string; bytes?: number };
  /** Absent when the handler sends something other than JSON itself. */
  response?: z.ZodType;
  status?: 201;
  /** Another service signs it, so the handler gets the body as bytes, and it has a rate limit of its own. */
  signed?: true;
  /** Customers call it, so it refuses in their language. Those of the `customer` scope all do. */
  translated?: true;
  /** Takes an `Idempotency-Key` header. */
  idempotent?: true;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Contracts by method and path. Paths are relative to `/api`. */
export type Contracts = Record<`${Method} /${string}`, Contract> &
  Record<`GET /${string}`, Required<Pick<Contract, 'outdatedBy'>>>;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

/** A path parameter whose name ends in `Id` is a record's number; any other is a string. */
export type PathParams<Path> = { [Name in ParamNames<Path>]: Name extends `${string}Id` ? number : string };

/** The one shape of every refusal. */
export interface ErrorBody {
  error: string;
  code: string;
  details?: string[];
  /** The input that `error` is about. */
  field?: string;
  /** With `edit_clash`: the fields that someone else has changed, as they are now. */
  current?: Record<string, unknown>;
  remainingAttempts?: number;
  passwordLocked?: boolean;
  lockoutMinutes?: number;
  newCodeSent?: boolean;
  /** With `second_factor_required`: what `verify-second-factor` takes. */
  challenge?: string;
}
