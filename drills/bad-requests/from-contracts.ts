import type { Contract } from '#contracts/platform/route.ts';
import type { Dice } from '../support/dice.ts';
import { asText, inAscii, ODD_TEXTS, oddValue, spoil } from './odd-values.ts';
import { plausible, plausibleId, plausibleText, schemaOf, type Known } from './plausible.ts';
import type { Rehearsal } from './rehearsals.ts';

export interface BadRequest {
  /** What it was made from. */
  label: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: Buffer;
}

export interface Callers {
  owner: string;
  customer: string;
  /** Of lower roles. */
  others: string[];
}

export interface Source {
  dice: Dice;
  known: Known;
  callers: Callers;
  image: Buffer;
}

const CONTENT_TYPES = [
  'text/plain',
  'application/xml',
  'application/json; charset=utf-16',
  'multipart/form-data',
  'multipart/form-data; boundary=b',
  'application/x-www-form-urlencoded',
  ';',
  '',
];
const HEADERS = [
  'authorization',
  'idempotency-key',
  'cookie',
  'accept',
  'accept-language',
  'user-agent',
  'range',
  'if-none-match',
  'content-encoding',
  'x-forwarded-for',
  'origin',
];

export function breakBytes(dice: Dice, bytes: Buffer): Buffer {
  const at = dice.below(bytes.length || 1);
  if (dice.below(200) === 0) return Buffer.alloc(1_100_000, bytes);
  const noise = Buffer.from([dice.below(256), dice.below(256)]);
  return Buffer.concat(
    dice.percent(40) ? [bytes.subarray(0, at)] : [bytes.subarray(0, at), noise, bytes.subarray(at + 2)],
  );
}

export function spoilHeaders(dice: Dice, headers: Record<string, string>): void {
  if (dice.percent(30)) headers['content-type'] = dice.pick(CONTENT_TYPES);
  else
    headers[dice.pick(HEADERS)] =
      dice.pick(['', 'Bearer ', 'bytes=', 'a=']) + inAscii(dice, oddValue(dice, ''));
}

function multipart(
  dice: Dice,
  content: Buffer,
  fields: unknown,
  uploads: NonNullable<Contract['uploads']>,
  isBad: boolean,
): Buffer {
  const part = (disposition: string, bytes: Buffer): Buffer[] => [
    Buffer.from(`--b\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`),
    bytes,
    Buffer.from('\r\n'),
  ];
  const file = (): Buffer[] => {
    const field = isBad && dice.percent(15) ? 'other' : dice.pick(uploads.fields);
    const name = isBad && dice.percent(40) ? dice.pick(ODD_TEXTS) : 'sample.png';
    return part(
      `name="${field}"; filename="${name}"`,
      isBad && dice.percent(60) ? breakBytes(dice, content) : content,
    );
  };
  return Buffer.concat([
    ...Object.entries(Object(fields) as object)
      .slice(0, 50)
      .flatMap(([name, value]) => part(`name="${name}"`, Buffer.from(asText(value)))),
    ...Array.from({ length: isBad ? dice.pick([1, 1, 1, uploads.max + 1]) : 1 }, file).flat(),
    Buffer.from('--b--\r\n'),
  ]);
}

/** A request that the route would likely take, with one or two things about it made wrong. */
export function badCall(source: Source, key: string, contract: Contract, rehearsal?: Rehearsal): BadRequest {
  const { dice, known, callers } = source;
  const [method = '', pattern = ''] = key.split(' ');
  const names = pattern.match(/(?<=:)\w+/g) ?? [];
  const parts: Record<string, unknown> = {
    params: Object.fromEntries(
      names.map((name) => [
        name,
        name.endsWith('Id') ? plausibleId(dice, known, name) : plausibleText(dice, known, name),
      ]),
    ),
    query: contract.query ? plausible(dice, known, schemaOf(contract.query)) : {},
    body: contract.body && plausible(dice, known, schemaOf(contract.body)),
  };
  if (rehearsal) {
    const { params, query, body } = rehearsal;
    const fields =
      body instanceof FormData
        ? Object.fromEntries([...body].filter(([, value]) => typeof value === 'string'))
        : body;
    Object.assign(parts, { params, query: Object.fromEntries(new URLSearchParams(query)), body: fields });
  }
  const targets = [
    'query',
    'headers',
    'caller',
    ...(names.length > 0 ? ['params', 'params'] : []),
    ...(contract.query ? ['query', 'query', 'query'] : []),
    ...(contract.body ? ['bytes', ...Array<string>(10).fill('body')] : []),
    ...(contract.uploads ? ['files', 'files', 'files', 'bytes'] : []),
  ];
  const wrong = new Set([dice.pick(targets), ...(dice.percent(20) ? [dice.pick(targets)] : [])]);
  for (const part of Object.keys(parts)) if (wrong.has(part)) parts[part] = spoil(dice, parts[part]);

  const rightful = rehearsal?.token ?? (contract.scope === 'customer' ? callers.customer : callers.owner);
  const token = wrong.has('caller')
    ? dice.pick([...callers.others, callers.customer, callers.owner, ''])
    : rightful;
  const headers: Record<string, string> = { authorization: `Bearer ${token}` };
  if (contract.idempotent && dice.percent(20)) headers['idempotency-key'] = String(dice.below(50));
  let body: Buffer | undefined;
  if (contract.uploads && (wrong.has('files') || !contract.body || dice.percent(30))) {
    headers['content-type'] = 'multipart/form-data; boundary=b';
    body = multipart(dice, rehearsal?.file ?? source.image, parts.body, contract.uploads, wrong.has('files'));
  } else if (contract.body) {
    headers['content-type'] = 'application/json';
    body = Buffer.from(JSON.stringify(parts.body) ?? '');
  }
  if (body && wrong.has('bytes')) body = breakBytes(dice, body);
  if (wrong.has('headers')) spoilHeaders(dice, headers);

  const params = Object(parts.params) as Record<string, unknown>;
  const pairs = Object.entries(Object(parts.query) as object)
    .flatMap(([name, value]) =>
      [value].flat().map((item: unknown) => `${inAscii(dice, name)}=${inAscii(dice, item)}`),
    )
    .slice(0, 50);
  const path = `/api${pattern.replace(/:(\w+)/g, (_, name: string) => inAscii(dice, params[name]))}?${pairs.join('&')}`;
  return { label: key, method, path, headers, body };
}
