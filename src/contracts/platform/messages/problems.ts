import { parse, type Token } from '@messageformat/parser';

const namesIn = (tokens: Token[]): string[] =>
  tokens.flatMap((token) => [
    ...('arg' in token ? [token.arg] : []),
    ...('cases' in token ? token.cases.flatMap((choice) => namesIn(choice.tokens)) : []),
  ]);

const placeholdersOf = (message: string): string => [...new Set(namesIn(parse(message)))].sort().join(', ');

type Catalogue = Record<string, string>;

/** What keeps a catalogue from standing in for the English one. */
export function catalogueProblems(catalogue: Catalogue, english: Catalogue): string[] {
  const problemWith = (id: string): string | undefined => {
    const [own, original] = [catalogue[id], english[id]];
    if (original === undefined) return 'is not in the English catalogue';
    if (!own?.trim()) return 'is missing';
    try {
      const wanted = placeholdersOf(original);
      return placeholdersOf(own) === wanted ? undefined : `must have the placeholders: ${wanted || 'none'}`;
    } catch (error) {
      return `cannot be read: ${String(error)}`;
    }
  };
  return Object.keys({ ...english, ...catalogue }).flatMap((id) => {
    const problem = problemWith(id);
    return problem ? [`${id} ${problem}`] : [];
  });
}
