import type { z } from 'zod';
import type { Role } from './roles.ts';

/** Who may call a route. A role admits the members of the brand in the path who hold it or a higher one. */
export type Scope = 'public' | 'user' | Role | 'customer' | 'device' | 'operator';

export interface Contract {
  scope: Scope;
  summary: string;
  /** Only for path parameters that the naming rule of `PathParams` does not fit. */
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Lets the body be multipart, with files under any of these field names. */
  uploads?: { fields: readonly string[]; max: number };
  /** Absent when the handler sends something other than JSON itself. */
  response?: z.ZodType;
  status?: 201;
  /** Takes an `Idempotency-Key` header. */
  idempotent?: true;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Contracts by method and path. Paths are relative to `/api`. */
export type Contracts = Record<`${Method} /${string}`, Contract>;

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
  remainingAttempts?: number;
  passwordLocked?: boolean;
  lockoutMinutes?: number;
  newCodeSent?: boolean;
}
