import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanHtml } from './clean-html.ts';
import { plainText } from './plain-text.ts';

const SITE = 'https://desk.example';
const KEY = 'ab'.repeat(16);
const clean = (html: string) => cleanHtml(html, SITE);
const LINK_EXTRAS = 'target="_blank" rel="noopener noreferrer nofollow"';

describe('cleaning', () => {
  test.each([
    ['<p onclick="x()" style="color:#000">Hi<script>x()</script></p>', '<p>Hi</p>'],
    ['<a href="javascript:x()">click</a>', 'click'],
    ['<a href=" JaVa\tScript:x()">click</a> <a href="//elsewhere.example">or</a>', 'click or'],
    [
      '<a href="secondlife://Ahern/1/2/3">store</a>',
      `<a href="secondlife://Ahern/1/2/3" ${LINK_EXTRAS}>store</a>`,
    ],
    [
      '<p>a<img src="https://elsewhere.example/pixel.png"><img src="data:image/png;base64,AA"></p>',
      '<p>a</p>',
    ],
    [`<img src="${SITE}.elsewhere.example/api/files/${KEY}">`, ''],
    [
      `<img src="${SITE}/api/files/${KEY}?expires=1&amp;signature=2" alt="HUD" onerror="x()">`,
      `<img src="/api/files/${KEY}" alt="HUD" />`,
    ],
    ['<iframe src="https://elsewhere.example"></iframe><form><input></form><svg onload="x()"></svg>', ''],
    [
      '<h1>Title</h1><div><b>bold</b><div><i>inner</i></div></div>',
      '<h2>Title</h2><p><strong>bold</strong></p><p><em>inner</em></p>',
    ],
    ['<p>a<a href="https://a.example"> <b></b><img src="x"></a></p>', '<p>a</p>'],
    ['<table><tr><td>S</td><td>M</td></tr></table>', '<table><tr><td>S</td><td>M</td></tr></table>'],
    [
      '<table border="1" style="width:9px"><col><tr><th colspan="2" onclick="x()">Size</th></tr></table>',
      '<table><tr><th colspan="2">Size</th></tr></table>',
    ],
    [
      '<p>Rez at &lt;128, 64, 22&gt; &amp; thanks &lt;3</p>',
      '<p>Rez at &lt;128, 64, 22&gt; &amp; thanks &lt;3</p>',
    ],
  ])('%s', (html, expected) => expect(clean(html)).toBe(expected));

  test('any jumble of markup comes out with known tags only, and with no way to run or load anything', () => {
    const pieces = [
      '<p>',
      '</p>',
      '<a href="',
      'javascript:x()',
      'https://a.example',
      '">',
      '<img src="',
      '<script>',
      '</script>',
      '<svg>',
      '<style>',
      '<!--',
      '-->',
      ' onerror=x ',
      '<li>',
      '<div>',
      '<',
      '"',
      'text',
      '&lt;',
      '<p style="mso-list:l0 level2">',
      '<![if !supportLists]>',
      '<![endif]>',
    ];
    const tag = /<\/?(p|li|ul|ol|a)>|<a href="https:[^"<>]*" target="_blank" rel="[a-z ]+">/g;
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
        expect(clean(parts.join('')).replace(tag, '')).not.toMatch(/[<>]/);
      }),
    );
  });
});

test('plain text keeps paragraphs, list markers and the addresses of links', () => {
  const html = clean(
    `<h2>Fix it</h2><p>Rez at &lt;1, 2&gt; &amp;amp; wait.<br>Then:</p>
     <ol><li><p>Wear the HUD</p><ul><li><p>v2 or later</p></li></ul></li><li><p>Click it</p></li></ol>
     <p>See <a href="https://a.example/?x=1&amp;y=2">the guide</a> or <a href="https://b.example">https://b.example</a></p>`,
  );
  expect(plainText(html)).toBe(
    'Fix it\n\nRez at <1, 2> &amp; wait.\nThen:\n\n1. Wear the HUD\n  - v2 or later\n2. Click it\n\nSee the guide (https://a.example/?x=1&y=2) or https://b.example',
  );
});

test('deep nesting is refused, and deep lists are indented only so far', () => {
  expect(() => clean('<b>'.repeat(257))).toThrow('nested more than 256 levels');
  expect(clean('<p><br>a'.repeat(300))).toBe('<p><br />a</p>'.repeat(300));
  expect(plainText(clean(`${'<ul>'.repeat(38)}<li>a<li>b`))).toBe(`- a\n${' '.repeat(12)}- b`);
});

test('plain text keeps each row of a table on a line', () => {
  const html = clean(
    '<p>Sizes</p><table><tbody><tr><th><p>Body</p></th><th><p>Size</p></th></tr><tr><td><p>Slim</p><p>or petite</p></td><td>S</td></tr></tbody></table><p>Enjoy</p>',
  );
  expect(plainText(html)).toBe('Sizes\n\nBody | Size\nSlim or petite | S\n\nEnjoy');
});
