/** A list that is typed one item to a line. */
export const toLines = (text: string): string[] =>
  text
    .split('\n')
    .map((item) => item.trim())
    .filter(Boolean);
