import type { Meaning, Preset } from '#contracts/integrations/history/rules.ts';
import { fold } from '#contracts/platform/words.ts';
import type { Priority } from '#contracts/support/tickets/status.ts';

/** Other desks say "pending" of a ticket that waits for its customer. */
const STATUS_WORDS: [Meaning, RegExp][] = [
  [
    'open',
    /^(new|open(ed)?|re ?opened|active|unanswered|overdue|in ?progress|assigned|neu|offen|nuevo|abierto|nouveau|ouvert|novo|aberto|aperto)$/,
  ],
  [
    'waiting',
    /^(pending|answered|replied|(on )?hold|(a?waiting|pending) ?(for |on )?(the )?(customer|client|user|reply|response|third party)?( reply| response)?)$/,
  ],
  ['resolved', /^((re)?solved|done|fixed|completed?|gelost|erledigt|resuelto|resolu|resolvido|risolto)$/],
  ['closed', /^(|closed?|geschlossen|cerrado|ferme|fechado|chiuso)$/],
  ['archived', /^(archived?|archiviert|archivado|arquivado)$/],
  ['trash', /^(trash|deleted|spam|geloscht|eliminado|supprime)$/],
];

/** A label without its case, accents and punctuation. */
export const plainWords = (label: string): string =>
  fold(label)
    .replace(/[\s._-]+/g, ' ')
    .trim();

/** `status` is in lower case. A ticket with none is history, and so closed. */
export function meaningOf(
  status: string,
  preset: Preset,
  chosen: Record<string, Meaning> = {},
): Meaning | undefined {
  if (Object.hasOwn(chosen, status)) return chosen[status];
  if (preset === 'rezdesk' && status === 'pending') return 'open';
  const words = plainWords(status);
  return STATUS_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function priorityOf(label: string): Priority {
  const text = plainWords(label);
  if (/\b(not|non|nicht|no) /.test(text)) return 'medium';
  if (/high|urgent|emergency|critical|hoch|alta|haute/i.test(text)) return 'high';
  return /\blow|niedrig|baja|baixa|basse/i.test(text) ? 'low' : 'medium';
}
