import { parse, type Token } from '@messageformat/parser';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

const wordingIn = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => {
    if ('cases' in token) return token.cases.flatMap((choice) => wordingIn(choice.tokens));
    return token.type === 'content' ? [token] : [];
  });

/** A message in the pseudo-language. Its placeholders and plural forms stay as they are. */
export function inPseudo(message: string): string {
  const spans = wordingIn(parse(message)).map(({ ctx }) => ctx);
  return message.replace(/[a-z]/gi, (letter, at: number) =>
    spans.some(({ offset, text }) => at >= offset && at < offset + text.length)
      ? ACCENTED.charAt(PLAIN.indexOf(letter))
      : letter,
  );
}
