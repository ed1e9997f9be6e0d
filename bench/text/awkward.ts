import { seeded } from '../random.ts';

/** A text of any size: `unit` over and over, between a beginning and an end. */
export type Shape = readonly [before: string, unit: string, after: string];

// prettier-ignore
const KNOWN: Shape[] = [
  ['a', '\u0301', ''], ['a', '\u0323\u0301', ''], ['a', '\u0301\u200b\u0323\u200b', ''], ['a', '\uff9e\u0301', ''],
  ['', `a${'\u0323\u0301'.repeat(15)}`, ''], ['', '👩\u200d', ''], ['', '🇯', ''], ['', '\ud800', ''], ['', 'ﷺ', ''],
  ['', '届', ''], ['', 'é ', ''], ['', 'a', '!'], ['', '1', 'x'], ['', 'A_', ''],
  ['a', ' ', 'b'], ['a', '\n', 'b'], ['a', ' \n-', 'b'], ['a', '.', 'b'], ['a', ',', 'b'], ['a', '/', 'b'], ['', '%', ''], ['', '|', ''],
  ['a@', '.', '@'], ['', '@a ', ''], ['', '[', ''], ['[', 'A', ''], ['', '[DIRECT_LINK]', ''], ['', '[http://a ', ''],
  ['https://', 'a.', ' '], ['https://a', '.', 'b'], ['https://a.example/', ')', 'a'], ['', 'http://', ''], ['\n', 'created by ', ''],
  ['<ul>'.repeat(38), '<li>a', ''], ['', '<b>', ''], ['<b>'.repeat(200), '</i>', ''], ['', '<', ''], ['<', 'a', ''], ['<a ', 'b=c ', '>'],
  ['', '<p>a</p><img>', ''], ['', 'a<a href="http://a"></a>', ''], ['<a href="http://a">', '<b> </b>', 'a</a>'], ['a', '<br>', '<p>'],
  ['', '<p> ', ''], ['', '<p><svg></p>', ''], ['', '<!--', ''], ['', '<style', ''], ['', '&amp;', ''], ['<b ', 'font-weight:normal ', ''],
  ['', '<p style="mso-list:l0 level2">a</p>', ''], ['<p ', 'mso-list: ', '>'], ['<p style="mso-list:l0 level1">', '<span ', '</p>'],
];

const RANDOM_SHAPES = 20;

/** What has tripped up text functions before, and jumbles of its parts. */
export function awkwardShapes(seed: number): Shape[] {
  const random = seeded(seed);
  const parts = [...new Set(KNOWN.flat())].filter((part) => part !== '' && part.length <= 40);
  const some = (min: number, max: number): string =>
    Array.from({ length: random.between(min, max) }, () => parts[random.between(0, parts.length - 1)]).join(
      '',
    );
  return [
    ...KNOWN,
    ...Array.from({ length: RANDOM_SHAPES }, (): Shape => [some(0, 2), some(1, 3), some(0, 1)]),
  ];
}

/** It goes through JSON so that it lies flat in memory, as a request's text does. */
export function textOf([before, unit, after]: Shape, size: number): string {
  const count = Math.ceil((size - before.length - after.length) / unit.length) - 1;
  return JSON.parse(JSON.stringify(before + unit.repeat(count) + after)) as string;
}
