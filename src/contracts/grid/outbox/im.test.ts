import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength, characters, fitsLimit, shorten, shortenToBytes } from '#contracts/platform/text.ts';
import { fitIm, splitIm } from './im.ts';

const LINK = 'https://desk.example/customer-short?code=0123456789abcdefghijkl&ticketId=12';
const CHARACTERS = ['a', ' ', '\n', 'é', 'e\u0301', '届', '𝓓', '👩🏽‍🎤', '👨‍👩‍👧‍👦', '🇯🇵', 'ل'];
const textsOf = (from: string[]) => fc.array(fc.constantFrom(...from), { maxLength: 600, size: 'max' });
const texts = fc.oneof(textsOf(CHARACTERS), textsOf(CHARACTERS.slice(0, 3)));
const isWhole = (text: string) =>
  characters(text).every((character) => [...CHARACTERS, '…'].includes(character));

test('an IM always fits, splits no character, and keeps its link whole and apart', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const im = fitIm(`${before.join('')} ${LINK} ${after.join('')}`, LINK);
      expect(byteLength(im)).toBeLessThanOrEqual(LIMITS.imBytes);
      expect(im.split(/\s/).filter((word) => word === LINK)).toHaveLength(1);
      expect(im.split(LINK).every(isWhole)).toBe(true);
      expect(fitIm(im, LINK)).toBe(im);
    }),
  );
});

test('a message that fits is sent as it is, with its link on a line of its own', () => {
  expect(fitIm('Hello', LINK)).toBe(`Hello\n${LINK}`);
  expect(fitIm('a'.repeat(LIMITS.imBytes))).toBe('a'.repeat(LIMITS.imBytes));
});

test('shortening to bytes keeps the longest beginning that fits', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 3, max: 1100 }), (parts, max) => {
      const text = parts.join('');
      const short = shortenToBytes(text, max);
      expect(short === text).toBe(byteLength(text) <= max);
      if (short === text) return;
      const kept = characters(short).length - 1;
      expect(short).toBe(`${parts.slice(0, kept).join('')}…`);
      expect(byteLength(short)).toBeLessThanOrEqual(max);
      expect(byteLength(short + parts[kept]!)).toBeGreaterThan(max);
    }),
  );
});

test('limits and previews count characters as a person sees them', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 600 }), (parts, max) => {
      const text = parts.join('');
      expect(fitsLimit(text, max)).toBe(parts.length <= max);
      expect(shorten(text, max)).toBe(parts.length <= max ? text : `${parts.slice(0, max).join('')}…`);
    }),
  );
});

test('a pile of combining marks does not pass as one character', () => {
  expect(fitsLimit(`a${'\u0301'.repeat(5000)}`, 200)).toBe(false);
});

test('a long text splits into the same characters as it would in one piece', () => {
  const pile = `e${'\u0301'.repeat(700)}`;
  fc.assert(
    fc.property(texts, fc.nat(600), (parts, at) => {
      const whole = parts.toSpliced(at, 0, pile);
      expect(characters(whole.join(''))).toEqual(whole);
    }),
  );
});

test('a long text is split between words, and a word that fills a message between characters', () => {
  const [first, second] = ['a'.repeat(1000), 'b'.repeat(22)];
  expect(splitIm(`${first} ${second}`)).toEqual([`${first} ${second}`]);
  expect(splitIm(`${first}\n\n${second}b c`)).toEqual([first, `${second}b c`]);
  expect(splitIm('👩‍👩‍👧'.repeat(60))).toEqual(['👩‍👩‍👧'.repeat(56), '👩‍👩‍👧'.repeat(4)]);
});
