import { expect, test, vi } from 'vitest';
import { plainForm, wordsOf } from './words.ts';

test('a pile of marks is cut short before each normalising, even one that hides behind invisible characters', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  for (const pile of ['\u0301\u0323', '\u0e48\u0e38\u200b', '\uff9e\u0323']) {
    const text = `a${pile.repeat(16_000)} dress`;
    expect(wordsOf(text)).toContain('dress');
    expect(plainForm(text)).toContain('dress');
  }
  const given = normalize.mock.contexts.map(String);
  normalize.mockRestore();
  expect(given.filter((text) => /\p{Grapheme_Extend}{31}/u.test(text))).toHaveLength(0);
});
