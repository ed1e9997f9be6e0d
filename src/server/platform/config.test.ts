import { expect, test } from 'vitest';
import { loadConfig } from './config.ts';

test('nothing set is the demo, on loopback', () => {
  expect(loadConfig({ PUBLIC_URL: '' })).toMatchObject({
    mode: 'demo',
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    dataDir: expect.stringMatching(/data.demo$/),
    trustedProxies: [],
    billing: true,
    rateLimits: true,
  });
});

test('PUBLIC_URL selects the live desk', () => {
  const env = {
    PUBLIC_URL: ' https://Help.example.com/ ',
    HOST: '0.0.0.0',
    TRUST_PROXY: 'loopback, 192.0.2.0/24',
  };
  expect(loadConfig(env)).toMatchObject({
    mode: 'live',
    publicUrl: 'https://help.example.com',
    dataDir: expect.stringMatching(/data.live$/),
    trustedProxies: ['loopback', '192.0.2.0/24'],
  });
});

test.each([
  ['PORT', { PORT: 'eighty' }],
  ['PORT', { PORT: '70000' }],
  ['HOST', { HOST: 'not a host' }],
  ['HOST', { HOST: '0.0.0.0' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'help.example.com' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'https://example.com/help' }],
  ['DATABASE_URL', { DATABASE_URL: 'mysql://localhost/desk' }],
  ['TRUST_PROXY', { TRUST_PROXY: 'yes' }],
  ['BILLING', { BILLING: 'maybe' }],
  ['RATE_LIMITS', { RATE_LIMITS: 'off', PUBLIC_URL: 'https://help.example.com' }],
  ['S3_ACCESS_KEY_ID', { S3_BUCKET: 'files' }],
  ['S3_BUCKET', { S3_ENDPOINT: 'https://s3.example.com' }],
  ['S3_BUCKET', { S3_BUCKET: 's3://files' }],
  ['S3_PREFIX', { S3_PREFIX: '../up' }],
  ['MAX_SOCKETS', { MAX_SOCKETS: '0' }],
  ['BACKUP_HOUR', { BACKUP_HOUR: '24' }],
  ['METRICS_TOKEN', { METRICS_TOKEN: 'short' }],
])('a bad %s stops the start with one line that names it', (name, env) => {
  expect(() => loadConfig(env)).toThrow(new RegExp(`^${name} [^\n]+$`));
});

test('words work in any case', () => {
  const env = { BILLING: 'Off', NIGHTLY_BACKUPS: 'ON', TRUST_PROXY: 'Loopback', LOG_LEVEL: 'Warn' };
  expect(loadConfig(env)).toMatchObject({ billing: false, trustedProxies: ['loopback'], logLevel: 'warn' });
});

test.each([
  ['https://s3.example.com/files/', 'https://s3.example.com', 'files/one/'],
  ['https://s3.example.com/profiles', 'https://s3.example.com/profiles', 'one/'],
  ['http://files', 'http://files', 'one/'],
])("the endpoint %s keeps its objects' keys, and can list them", (S3_ENDPOINT, endpoint, prefix) => {
  const keys = { S3_ACCESS_KEY_ID: 'sample', S3_SECRET_ACCESS_KEY: 'sample' };
  expect(loadConfig({ S3_BUCKET: 'files', S3_PREFIX: 'one', S3_ENDPOINT, ...keys }).bucket).toMatchObject({
    endpoint,
    prefix,
  });
});
