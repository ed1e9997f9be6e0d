import { invalid } from '#server/platform/refusal.ts';
import type { Entry } from './entries.ts';

/** An entry for a row that could not even be split into its parts. */
export const faulty = (line: number, cells: string[], reason: string): Entry => ({
  line,
  cells,
  kind: 'ticket',
  mark: '',
  read: () => Promise.reject(invalid(reason)),
});
