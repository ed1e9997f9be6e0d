import { expect, test } from 'vitest';
import { splitAtLinks } from './links.ts';

test.each([
  ['https://shop.example.com/p/2、よろしく', ['https://shop.example.com/p/2']],
  ['詳しくはhttps://shop.example.com/p/2を見て', ['https://shop.example.com/p/2']],
  ['「https://ja.example.org/wiki/ドレス」です', ['https://ja.example.org/wiki/ドレス']],
  ['«www.a.example/путь» и secondlife://Ahern/1/2/3', ['www.a.example/путь', 'secondlife://Ahern/1/2/3']],
  ['first.name wrote to a@b.com/c', []],
])('the links in %s', (text, links) => {
  const pieces = splitAtLinks(text);
  expect(pieces.filter((_, at) => at % 2 === 1)).toEqual(links);
  expect(pieces.join('')).toBe(text);
});
