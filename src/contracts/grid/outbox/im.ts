import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength, shortenToBytes } from '#contracts/platform/text.ts';

/**
 * Fits a message into one instant message. The link stays whole, where it stands in the text or else on
 * a line of its own at the end; what follows it is given up first.
 */
export function fitIm(text: string, link?: string | null): string {
  if (!link) return shortenToBytes(text, LIMITS.imBytes);
  const whole = text.includes(link) ? text : `${text}\n${link}`;
  if (byteLength(whole) <= LIMITS.imBytes) return whole;

  // White space on both sides keeps an ellipsis from being read as part of the link.
  const at = whole.indexOf(link);
  const room = LIMITS.imBytes - byteLength(link) - 2;
  const before = shortenToBytes(whole.slice(0, at).trimEnd(), room);
  const after = shortenToBytes(whole.slice(at + link.length).trimStart(), room - byteLength(before));
  return [before, link, after].filter(Boolean).join('\n');
}
