import { expect, test } from 'vitest';
import { toUsername } from './names.ts';

test.each([
  'Sample\u00a0Avatar',
  'ｓａｍｐｌｅ。ａｖａｔａｒ',
  '\u200eSample Avatar\u200b',
  '✿ 𝓢𝓪𝓶 ✿ (sample.avatar)',
])('%s is a name', (typed) => {
  expect(toUsername(typed)).toBe('sample.avatar');
});
