/** The value at `place` in sorted order, found without sorting (Hoare's selection). It reorders `values`. */
function select(values: Int32Array, place: number): number {
  const at = (index: number): number => values[index] ?? 0;
  let [low, high] = [0, values.length - 1];
  while (low < high) {
    const pivot = at(place);
    let [up, down] = [low, high];
    while (up <= down) {
      while (at(up) < pivot) up++;
      while (at(down) > pivot) down--;
      if (up > down) break;
      const swapped = at(up);
      values[up++] = at(down);
      values[down--] = swapped;
    }
    if (down < place) low = up;
    if (place < up) high = down;
  }
  return at(place);
}

/** The middle one of some whole numbers, or the mean of the middle two. It reorders them. */
export function median(values: Int32Array): number | null {
  if (values.length === 0) return null;
  const middle = values.length >> 1;
  const upper = select(values, middle);
  if (values.length % 2 === 1) return upper;
  // Selecting left the smaller half in front.
  return (values.subarray(0, middle).reduce((a, b) => Math.max(a, b)) + upper) / 2;
}
