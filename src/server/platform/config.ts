import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from './startup-error.ts';

export interface Config {
  mode: 'demo' | 'live';
  host: string;
  port: number;
  /** An origin, with no slash at the end. */
  publicUrl: string;
  dataDir: string;
  databaseUrl?: string;
  trustedProxies: string[];
  billing: boolean;
  /** The one grid whose L$ count, as its objects name it in `X-SecondLife-Shard`. */
  paymentShard: string;
  rateLimits: boolean;
  logLevel: string;
}

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIP(host) === 4 && host.startsWith('127.'));
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const url = new URL(text);
  return /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'uniquelocal'])]);
const proxyList = (text: string): string[] => (text === 'off' ? [] : text.split(/\s*,\s*/));
const onOff = z.enum(['on', 'off'], 'must be on or off').default('on');

const environment = z.object({
  PORT: z
    .string()
    .refine((port) => /^[1-9]\d*$/.test(port) && Number(port) <= 65_535, 'must be a number from 1 to 65535')
    .default('3000'),
  HOST: z.union([z.ipv6(), z.hostname()], 'must be an IP address or a host name').default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must be an http or https address with no path, like https://help.example.com')
    .optional(),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  TRUST_PROXY: z
    .string()
    .refine(
      (text) => proxyList(text).every((entry) => proxy.safeParse(entry).success),
      'must be off, or a comma-separated list of addresses, ranges, loopback or uniquelocal',
    )
    .default('off'),
  BILLING: onOff,
  PAYMENT_SHARD: z.string().default('Production'),
  RATE_LIMITS: onOff,
  // Ignoring it would put files on a disk that the operator believes is not in use.
  S3_BUCKET: z.never('is not supported by this version, which keeps files in DATA_DIR').optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .optional(),
});

export function loadConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = environment.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim()])),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new StartupError(`${String(issue?.path[0])} ${issue?.message}.`);
  }
  const env = parsed.data;
  const mode = env.PUBLIC_URL ? 'live' : 'demo';
  if (mode === 'demo' && !isLoopback(env.HOST)) {
    throw new StartupError('HOST must be a loopback address in the demo. Set PUBLIC_URL to run a live desk.');
  }
  const publicUrl = new URL(
    env.PUBLIC_URL ?? `http://${isIP(env.HOST) === 6 ? `[${env.HOST}]` : env.HOST}:${env.PORT}`,
  );
  if (env.RATE_LIMITS === 'off' && !isLoopback(publicUrl.hostname)) {
    throw new StartupError('RATE_LIMITS can be off only when PUBLIC_URL is unset or a loopback address.');
  }
  return {
    mode,
    host: env.HOST,
    port: Number(env.PORT),
    publicUrl: publicUrl.origin,
    dataDir: resolve(env.DATA_DIR ?? `data/${mode}`),
    databaseUrl: env.DATABASE_URL,
    trustedProxies: proxyList(env.TRUST_PROXY),
    billing: env.BILLING === 'on',
    paymentShard: env.PAYMENT_SHARD,
    rateLimits: env.RATE_LIMITS === 'on',
    logLevel: env.LOG_LEVEL ?? (mode === 'demo' ? 'warn' : 'info'),
  };
}
