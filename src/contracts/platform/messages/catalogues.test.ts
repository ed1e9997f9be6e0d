import { expect, test } from 'vitest';
import { LANGUAGES } from '../languages.ts';
import { CATALOGUES } from './catalogues.ts';
import { catalogueProblems } from './problems.ts';
import { inPseudo } from './pseudo.ts';

test.each(LANGUAGES)('the catalogue %s is whole', (language) => {
  expect(catalogueProblems(CATALOGUES[language], CATALOGUES.en)).toEqual([]);
});

test('a missing, stray, unreadable or mistranslated message is a problem', () => {
  const english = { a: 'One', b: 'Hello {name}', c: '{count, plural, other {# of {total}}}', d: 'Four' };
  expect(catalogueProblems({ b: 'Hallo {Name}', c: '{count', d: ' ', e: 'Fünf' }, english)).toEqual([
    'a is missing',
    'b must have the placeholders: name',
    expect.stringMatching(/^c cannot be read/),
    'd is missing',
    'e is not in the English catalogue',
  ]);
});

test('the pseudo-language accents the wording and nothing else', () => {
  expect(inPseudo('Hi {name}, {count, plural, one {# day} other {# days}}')).toBe(
    'Ĥí {name}, {count, plural, one {# ðáý} other {# ðáýš}}',
  );
});
