import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from './startup-error.ts';

export interface BucketConfig {
  name: string;
  /** Absent for Amazon S3 itself. */
  endpoint?: string;
  region: string;
  /** Empty, or ending in a slash. */
  prefix: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Config {
  mode: 'demo' | 'live';
  host: string;
  port: number;
  /** An origin, with no slash at the end. */
  publicUrl: string;
  dataDir: string;
  databaseUrl?: string;
  databaseConnections: number;
  /** Of the files. */
  bucket?: BucketConfig;
  /** `folder` is where a backup is made, and also where it stays unless there is a `bucket` for it. */
  backups: { folder: string; bucket?: BucketConfig; nightly: boolean; hour: number; keep: number };
  /** With less than this free in `dataDir`, the operator is alerted. */
  lowDiskBytes: number;
  trustedProxies: string[];
  billing: boolean;
  /** The one grid whose L$ count, as its objects name it in `X-SecondLife-Shard`, in any case. */
  paymentShard: string;
  /** Whether one address is held to a share of the desk. */
  rateLimits: boolean;
  limits: {
    requestsPerMinute: number;
    sockets: number;
    socketsPerAddress: number;
    uploads: number;
    brandStorageBytes: number;
  };
  metricsToken?: string;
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
const anyCase = z.string().toLowerCase();
const onOff = anyCase.pipe(z.enum(['on', 'off'], 'must be on or off')).default('on');

function wholeNumber(fallback: number, min = 1, max = 1_000_000_000): z.ZodType<number> {
  const inRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z
    .string()
    .refine(inRange, `must be a number from ${min} to ${max}`)
    .transform(Number)
    .default(fallback);
}

const environment = z.object({
  PORT: wholeNumber(3000, 1, 65_535),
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
  DATABASE_CONNECTIONS: wholeNumber(10, 2, 1000),
  TRUST_PROXY: anyCase
    .refine(
      (text) => proxyList(text).every((entry) => proxy.safeParse(entry).success),
      'must be off, or a comma-separated list of addresses, ranges, loopback or uniquelocal',
    )
    .optional(),
  BILLING: onOff,
  PAYMENT_SHARD: z.string().default('Production'),
  RATE_LIMITS: onOff,
  REQUESTS_PER_MINUTE: wholeNumber(3000),
  MAX_SOCKETS: wholeNumber(10_000),
  SOCKETS_PER_ADDRESS: wholeNumber(200),
  MAX_UPLOADS: wholeNumber(32),
  BRAND_STORAGE_MB: wholeNumber(20_480),
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, "must be a bucket's name, not its address")
    .optional(),
  S3_ENDPOINT: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  S3_REGION: anyCase.default('us-east-1'),
  S3_PREFIX: z
    .string()
    .regex(/^(\w[\w.-]*\/)*(\w[\w.-]*)?$/, 'must be a folder, like desks/one')
    .optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_HOLDS: anyCase.pipe(z.enum(['all', 'backups'], 'must be all or backups')).default('all'),
  LOW_DISK_MB: wholeNumber(1000, 0),
  NIGHTLY_BACKUPS: onOff,
  BACKUP_HOUR: wholeNumber(10, 0, 23),
  BACKUPS_KEPT: wholeNumber(7, 1, 1000),
  BACKUP_DIR: z.string().optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must be at least 16 characters, with no spaces')
    .optional(),
  LOG_LEVEL: anyCase
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .optional(),
});

export const SETTING_NAMES = Object.keys(environment.shape);

/**
 * Consoles show a bucket's address with its name at the end. With that as the endpoint, a store takes the name that
 * the client adds for the first folder of each key, and listing finds nothing. So the name moves into the prefix,
 * where it finds what such a desk has already stored.
 */
function placeInBucket(
  name: string,
  given: string | undefined,
  folder: string,
): Pick<BucketConfig, 'endpoint' | 'prefix'> {
  const endpoint = given?.replace(/\/+$/, '');
  const endsInName = endpoint !== undefined && new URL(endpoint).pathname.endsWith(`/${name}`);
  return endsInName
    ? { endpoint: endpoint.slice(0, -name.length - 1), prefix: `${name}/${folder}` }
    : { endpoint, prefix: folder };
}

function bucketOf(env: z.output<typeof environment>): BucketConfig | undefined {
  if (!env.S3_BUCKET) {
    // Ignoring it would put files on a disk that the operator believes is not in use.
    if (env.S3_ENDPOINT || env.S3_ACCESS_KEY_ID || env.S3_HOLDS === 'backups')
      throw new StartupError('S3_BUCKET must be set with the other S3 settings.');
    return undefined;
  }
  const required = (name: 'S3_ACCESS_KEY_ID' | 'S3_SECRET_ACCESS_KEY'): string => {
    if (env[name]) return env[name];
    throw new StartupError(`${name} must be set with S3_BUCKET.`);
  };
  return {
    name: env.S3_BUCKET,
    ...placeInBucket(env.S3_BUCKET, env.S3_ENDPOINT, env.S3_PREFIX?.replace(/\/?$/, '/') ?? ''),
    region: env.S3_REGION,
    accessKeyId: required('S3_ACCESS_KEY_ID'),
    secretAccessKey: required('S3_SECRET_ACCESS_KEY'),
  };
}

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
  const dataDir = resolve(env.DATA_DIR ?? `data/${mode}`);
  const bucket = bucketOf(env);
  // The desk speaks only http, so here every visitor comes through a proxy on this machine.
  const isBehindLocalProxy = publicUrl.protocol === 'https:' && isLoopback(env.HOST);
  return {
    mode,
    host: env.HOST,
    port: env.PORT,
    publicUrl: publicUrl.origin,
    dataDir,
    databaseUrl: env.DATABASE_URL,
    databaseConnections: env.DATABASE_CONNECTIONS,
    bucket: env.S3_HOLDS === 'all' ? bucket : undefined,
    backups: {
      folder: resolve(env.BACKUP_DIR ?? join(dataDir, 'backups')),
      bucket: env.S3_HOLDS === 'backups' || env.BACKUP_DIR === undefined ? bucket : undefined,
      nightly: mode === 'live' && env.NIGHTLY_BACKUPS === 'on',
      hour: env.BACKUP_HOUR,
      keep: env.BACKUPS_KEPT,
    },
    lowDiskBytes: env.LOW_DISK_MB * 1e6,
    trustedProxies: proxyList(env.TRUST_PROXY ?? (isBehindLocalProxy ? 'loopback' : 'off')),
    billing: env.BILLING === 'on',
    paymentShard: env.PAYMENT_SHARD,
    rateLimits: env.RATE_LIMITS === 'on',
    limits: {
      requestsPerMinute: env.REQUESTS_PER_MINUTE,
      sockets: env.MAX_SOCKETS,
      socketsPerAddress: env.SOCKETS_PER_ADDRESS,
      uploads: env.MAX_UPLOADS,
      brandStorageBytes: env.BRAND_STORAGE_MB * 1024 * 1024,
    },
    metricsToken: env.METRICS_TOKEN,
    logLevel: env.LOG_LEVEL ?? (mode === 'demo' ? 'warn' : 'info'),
  };
}
