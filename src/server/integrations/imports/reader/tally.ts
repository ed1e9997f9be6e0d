import { createHash } from 'node:crypto';

export const digestOf = (...parts: unknown[]): Buffer =>
  createHash('sha256').update(JSON.stringify(parts)).digest();

/** Counts how often each digest has come up. A `Map` of half a million would take five times the memory. */
export class Tally {
  private marks = new Float64Array(1024);

  private counts = new Uint32Array(1024);

  private size = 0;

  /** Returns 1 the first time. */
  count(digest: Buffer): number {
    if (this.size > this.marks.length * 0.7) this.grow();
    const slot = this.slotOf(digest.readUIntBE(0, 6) * 16 + (digest.readUInt8(6) >> 4) + 1);
    const count = (this.counts[slot] ?? 0) + 1;
    if (count === 1) this.size++;
    return (this.counts[slot] = count);
  }

  private slotOf(mark: number): number {
    let slot = mark % this.marks.length;
    while (this.marks[slot] !== 0 && this.marks[slot] !== mark) slot = (slot + 1) % this.marks.length;
    this.marks[slot] = mark;
    return slot;
  }

  private grow(): void {
    const { marks, counts } = this;
    this.marks = new Float64Array(2 * marks.length);
    this.counts = new Uint32Array(2 * marks.length);
    for (const [slot, mark] of marks.entries()) if (mark) this.counts[this.slotOf(mark)] = counts[slot] ?? 0;
  }
}
