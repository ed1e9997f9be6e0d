/** Cuts as the platform does: at a byte count, dropping a code point that it splits. */
export function cutToBytes(text: string, max: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(max)).read);
}
