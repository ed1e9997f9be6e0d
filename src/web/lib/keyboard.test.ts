import { expect, test } from 'vitest';
import { latinKey } from './keyboard.ts';

test.each([
  ['Russian', 'о', 'KeyJ', 'J'],
  ['Greek', 'κ', 'KeyK', 'K'],
  ['Arabic, two letters on a key', 'لا', 'KeyB', 'B'],
  ['Arabic', 'ظ', 'Slash', '/'],
  ['Persian', '۱', 'Digit1', '1'],
  ['an input method', 'Process', 'KeyR', 'R'],
  ['Dvorak, which goes by its letters', 'j', 'KeyC', 'j'],
  ['any', 'Enter', 'Enter', 'Enter'],
])('%s: %s at %s is %s', (_layout, key, code, meant) => {
  expect(latinKey({ key, code, shiftKey: false })).toBe(meant);
});
