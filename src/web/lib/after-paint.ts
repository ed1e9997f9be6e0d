/** For an effect that nobody sees. React runs those of a key press or a click before it paints, and a request costs a millisecond to send. */
export function afterPaint(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}
