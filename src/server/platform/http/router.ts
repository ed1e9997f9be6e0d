import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import type { Routes } from '#contracts/index.ts';
import { id } from '#contracts/platform/fields.ts';
import type { Access, Contract, PathParams, Scope } from '#contracts/platform/route.ts';
import { sha256 } from '../crypto.ts';
import type { Desk } from '../desk/desk.ts';
import type { IdempotencyClaim } from '../idempotency/idempotency.ts';
import { invalid } from '../refusal.ts';
import { notJson } from './errors.ts';
import { receiveUploads, type Received } from './receive-uploads.ts';
import type { SpooledUpload } from './uploads.ts';

type Parsed<C, Part extends keyof Contract, Otherwise = undefined> =
  C extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : Otherwise;

/**
 * Whom each scope lets in. The feature that knows a kind of caller declares it here. Each has a `principal`, which
 * keeps its idempotency keys apart from another's.
 */
export interface Callers {
  public: undefined;
}

/** A guard admits the caller or throws. It runs before anything else is read from the request. */
export type Guards = {
  [S in Scope]: (desk: Desk, request: FastifyRequest, access: Access) => Promise<Callers[S]>;
};

interface Call<Key, C, Caller> {
  desk: Desk;
  caller: Caller;
  params: Parsed<C, 'params', PathParams<Key>>;
  query: Parsed<C, 'query'>;
  body: Parsed<C, 'body'>;
  uploads: SpooledUpload[];
  /** Pass it to `once`. */
  idempotency: IdempotencyClaim | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** Gives a contract its handler. */
export type RouterFor<Table extends Record<keyof Table, Contract>> = <Key extends keyof Table & string>(
  key: Key,
  handler: (
    call: Call<Key, Table[Key], Callers[Table[Key]['scope']]>,
  ) => Promise<Parsed<Table[Key], 'response', unknown>> | Parsed<Table[Key], 'response', unknown>,
) => void;

export type Router = RouterFor<Routes>;

const errorBody = z.looseObject({
  error: z.string(),
  code: z.string(),
  details: z.array(z.string()).optional(),
});

function paramsOf(path: string): z.ZodType | undefined {
  const names = Array.from(path.matchAll(/(?<=:)\w+/g), ([name]) => name);
  if (names.length === 0) return undefined;
  return z.object(Object.fromEntries(names.map((name) => [name, name.endsWith('Id') ? id : z.string()])));
}

function schemaOf(path: string, contract: Contract): object {
  const parts = {
    summary: contract.summary,
    description: describe(contract),
    security: contract.scope === 'public' || contract.scope === 'device' ? [] : [{ bearer: [] }],
    'x-api-key': contract.apiKey,
    params: contract.params ?? paramsOf(path),
    querystring: contract.query,
    body: contract.body,
    consumes: contract.uploads && ['multipart/form-data', 'application/json'],
    response: { ...(contract.response && { [contract.status ?? 200]: contract.response }), '4xx': errorBody },
  };
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined));
}

function describe({ scope, uploads, idempotent }: Contract): string {
  return [
    `Scope: ${scope}.`,
    uploads &&
      `Takes up to ${uploads.max} ${uploads.kind ?? 'PNG, JPEG, GIF or WebP'} in the multipart field ${uploads.fields.join(' or ')}.`,
    idempotent && 'Takes an Idempotency-Key header.',
  ]
    .filter(Boolean)
    .join(' ');
}

function claimOf(
  request: FastifyRequest,
  principal: string,
  uploads: SpooledUpload[],
): IdempotencyClaim | undefined {
  const key = request.headers['idempotency-key'];
  if (key === undefined) return undefined;
  if (typeof key !== 'string' || key.length === 0 || key.length > 255) {
    throw invalid('Idempotency-Key must be 1 to 255 characters.');
  }
  return {
    key: sha256(JSON.stringify([principal, request.routeOptions.url, request.params, key])),
    fingerprint: sha256(JSON.stringify([request.body, uploads.map(({ digest }) => digest)])),
  };
}

function takingBytes(part: FastifyInstance): FastifyInstance {
  part.removeAllContentTypeParsers();
  part.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  return part;
}

export function createRouter<Table extends Record<keyof Table, Contract>>(
  app: FastifyInstance,
  desk: Desk,
  contracts: Table,
  guards: Guards,
): RouterFor<Table> {
  return (key, handler) => {
    const contract: Contract = contracts[key];
    const [method = '', path = ''] = key.split(' ');
    const callers = new WeakMap<FastifyRequest, Callers[Scope]>();
    const files = new WeakMap<FastifyRequest, Received>();
    const options: RouteOptions = {
      method,
      url: `/api${path}`,
      config: {
        scope: contract.scope,
        signed: contract.signed,
        translated: contract.scope === 'customer' || contract.translated,
      },
      schema: schemaOf(path, contract),
      // HEAD would run the handler, and redeem a link that a viewer only meant to probe.
      exposeHeadRoute: false,
      onRequest: async (request) =>
        void callers.set(request, await guards[contract.scope](desk, request, contract)),
      preValidation: async (request, reply) => {
        if (!request.isMultipart()) return;
        if (contract.uploads) {
          const principal = callers.get(request)?.principal;
          files.set(request, await receiveUploads(desk, request, reply, contract.uploads, principal));
        } else if (contract.body) throw notJson();
      },
      handler: async (request, reply) => {
        const caller = callers.get(request);
        const received = files.get(request);
        const uploads = received?.uploads ?? [];
        const idempotency = contract.idempotent && caller && claimOf(request, caller.principal, uploads);
        const { params, query, body } = request;
        const call = { desk, caller, params, query, body, uploads, idempotency, request, reply };
        void reply.code(contract.status ?? 200).header('cache-control', 'no-store');
        // The schemas above have given each part of the call the type that the handler expects.
        const answer = handler(call as Parameters<typeof handler>[0]);
        return await (received ? received.keepFor(Promise.resolve(answer)) : answer);
      },
    };
    if (contract.signed) void app.register(async (part) => takingBytes(part).route(options));
    else app.route(options);
  };
}

export function bearerToken(request: Pick<FastifyRequest, 'headers'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}
