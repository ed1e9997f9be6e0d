/** The code that browsers give a key that an input method has taken. Safari gives no other sign of its last Enter. */
const TAKEN_BY_INPUT_METHOD = 229;
const CHOOSING_KEYS = ['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown'];

/** Keeps the keys that choose a word in an input method from sending, picking or closing anything on the page. */
export function hideComposingKeys(event: KeyboardEvent): void {
  const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
  if (isComposing && CHOOSING_KEYS.includes(event.key)) event.stopImmediatePropagation();
}

/** The key as shortcuts spell it. One that types no ASCII, as under a Russian layout, goes by its place on a US keyboard. */
export function latinKey({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  if (/^[ -~]+$/.test(key) && key !== 'Process' && key !== 'Dead') return key;
  if (code === 'Slash') return shiftKey ? '?' : '/';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}
