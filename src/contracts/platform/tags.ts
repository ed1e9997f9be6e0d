/** Splits at any script's commas, trims, and drops blanks and repeats. */
export function tidyTags(texts: string[]): string[] {
  const kept = new Map<string, string>();
  for (const tag of texts.flatMap((text) => text.split(/[,，、،]/)).map((text) => text.trim())) {
    if (tag !== '' && !kept.has(tag.toLowerCase())) kept.set(tag.toLowerCase(), tag);
  }
  return [...kept.values()];
}
