import { expect, test } from 'vitest';
import { localPath } from './local-path.ts';

test('a local path is kept', () => {
  expect(localPath('/dashboard/brands/1/tickets?page=2')).toBe('/dashboard/brands/1/tickets?page=2');
});

test.each([
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  'javascript:void(0)',
  '',
])('%j is not followed', (url) => expect(localPath(url)).toBeUndefined());
