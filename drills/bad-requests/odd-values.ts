import type { Dice } from '../support/dice.ts';

// prettier-ignore
const TEXTS = {
  blank: ['', ' ', '\n', '\t\r\n', '\u200b', '\u3164', '\ufeff'],
  unstorable: ['\u0000', 'a\u0000b', '\u001b[2J', '\u007f\u0085', '\ud800', 'a\udfffb', '\uffff', '\u2028'],
  scripts: ['ドレスが届きません', 'الفستان لا يعمل', '１２３', '\u202egnp.exe', 'İıẞﬃ', 'ﷺ'.repeat(90)],
  escapes: ['%', '%%_', '%E0%A4%A', '%00', '\\', '\\u0000', "'", '"', "' or 1=1 --", '$1', '$&'],
  syntax: ['a & b | !c:*', '(', '{}', '{a,b}', '[]', '[DIRECT_LINK]', '[NOPE]', '|', ',', ',,', '#', '-', '.', '*'],
  markup: ['<script>alert(1)</script>', '<p><img src=x onerror=1>', '<b>'.repeat(3000), '=1+1', '../../x'],
  words: ['__proto__', 'constructor', 'toString', 'null', 'undefined', 'true', 'NaN', 'Infinity', 'me', 'none', 'all'],
  numbers: ['0', '-1', '-0', '1.5', '1e9', '0x10', '2147483647', '2147483648', '9007199254740993', '9'.repeat(400)],
  ids: ['#0', '#2147483648', '1-99999999999', '00000000-0000-0000-0000-000000000000', 'f'.repeat(32)],
  times: ['0000-00-00', '2027-02-30', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z', 'Mars/Olympus', '+25:00'],
  // Only under `.invalid`, which never resolves.
  addresses: ['a@b.invalid', 'https://a.invalid:99999', 'http://a.invalid', 'https://u:p@a.invalid/#%', '//a.invalid'],
  long: ['x'.repeat(255), 'x'.repeat(2001), 'word '.repeat(1200), '👩🏽‍🎤'.repeat(150), `e${'\u0301'.repeat(3000)}`],
  incompressible: [Array.from({ length: 900 }, (_, n) => (n * 7919).toString(36)).join('')],
};
export const ODD_TEXTS = Object.values(TEXTS).flat();

// prettier-ignore
const ODD_NUMBERS = [0, -1, 0.5, 1000, 32_768, 1e6, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1e308, 5e-324];

const nested = (depth: number): unknown =>
  depth === 0 ? 1 : depth % 2 ? [nested(depth - 1)] : { a: nested(depth - 1) };

// prettier-ignore
const ODD_SHAPES = [
  null, true, false, [], {}, [null], [[]], [1, 1], ['a', 'a'], { length: 5 }, { toString: 1 }, { '': '' },
  { '\u0000': 1 }, nested(7), nested(500), Array.from({ length: 3000 }, (_, n) => n + 1), 'x'.repeat(120_000),
];

/** More often than not of the same type as `like`, so that it may get past the schema. */
export function oddValue(dice: Dice, like?: unknown): unknown {
  if (typeof like === 'number' && dice.percent(70)) return dice.pick(ODD_NUMBERS);
  if (typeof like === 'string' && dice.percent(75))
    return (dice.percent(25) ? like : '') + dice.pick(ODD_TEXTS);
  if (Array.isArray(like) && dice.percent(50))
    return Array.from({ length: dice.pick([0, 2, 101]) }, (): unknown => like[0]);
  return dice.pick(dice.pick<unknown[]>([ODD_TEXTS, ODD_NUMBERS, ODD_SHAPES]));
}

/** Changes, drops or adds one thing, anywhere in a value. */
export function spoil(dice: Dice, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || dice.percent(6)) return oddValue(dice, value);
  const entries = Object.entries(value as Record<string, unknown>);
  const at = dice.below(entries.length || 1);
  const entry = entries[at];
  if (!entry || dice.percent(8)) entries.push([dice.pick(ODD_TEXTS), oddValue(dice)]);
  else if (dice.percent(10)) entries.splice(at, 1);
  else
    entry[1] = Array.isArray(entry[1]) && dice.percent(40) ? oddValue(dice, entry[1]) : spoil(dice, entry[1]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** For an address or a header, which carry only ASCII. Now and then a broken escape is left as it is. */
export function inAscii(dice: Dice, value: unknown): string {
  const text = asText(value).slice(0, 6000).toWellFormed();
  return /^[%\w]+$/.test(text) && dice.percent(50) ? text : encodeURIComponent(text);
}
