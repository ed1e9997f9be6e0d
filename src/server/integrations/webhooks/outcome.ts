import { z } from 'zod';
import type { WebhookKind } from '#contracts/integrations/webhooks/events.ts';
import { shorten } from '#contracts/platform/text.ts';
import { HOUR, SECOND } from '#contracts/platform/time.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import type { Answer } from './post.ts';

/** What an attempt came to. `wait` is not a failure, and `gone` ends the webhook as well as the delivery. */
export interface Outcome {
  verdict: 'delivered' | 'retry' | 'wait' | 'refused' | 'gone';
  status?: number;
  problem?: string;
  /** For how long to send nothing more to this webhook, or with `isGlobal`, to Discord at all. */
  pause?: { ms: number; isGlobal?: boolean };
}

const EXCERPT = 200;
const PAUSE = { least: SECOND, standard: 60 * SECOND, most: HOUR };

const discordLimit = z.object({ retry_after: z.number(), global: z.boolean().optional() });

function readDiscordLimit({ text }: Answer): z.infer<typeof discordLimit> | undefined {
  try {
    return discordLimit.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const bounded = (ms: number): number =>
  Number.isNaN(ms) ? PAUSE.standard : Math.min(PAUSE.most, Math.max(PAUSE.least, Math.ceil(ms)));

function pauseAskedFor(kind: WebhookKind, answer: Answer, now: Date): Outcome['pause'] {
  const limit = kind === 'discord' ? readDiscordLimit(answer) : undefined;
  if (limit) return { ms: bounded(limit.retry_after * SECOND), isGlobal: limit.global };
  // Either seconds or a date.
  const after = String(answer.headers['retry-after']);
  return { ms: bounded(Number(after) * SECOND || Date.parse(after) - now.getTime()) };
}

/** Discord says when the next request would be one too many. */
function pauseBeforeLimit({ headers }: Answer): Outcome['pause'] {
  if (headers['x-ratelimit-remaining'] !== '0') return undefined;
  return { ms: bounded(Number(headers['x-ratelimit-reset-after']) * SECOND) };
}

export function judge(kind: WebhookKind, answer: Answer, now: Date): Outcome {
  const { status } = answer;
  const isDiscord = kind === 'discord';
  const pause = isDiscord ? pauseBeforeLimit(answer) : undefined;
  if (status < 300) return { verdict: 'delivered', status, pause };
  if (status < 400)
    return { verdict: 'refused', status, problem: 'The address redirects, which is not followed.' };
  if (status === 429) {
    const problem = 'The receiver asked for a pause.';
    return { verdict: 'wait', status, problem, pause: pauseAskedFor(kind, answer, now) };
  }
  const problem = shorten(cleanText(answer.text).trim(), EXCERPT) || undefined;
  // Discord bans an address that keeps calling webhooks which no longer exist.
  if (status === 410 || (isDiscord && (status === 401 || status === 404)))
    return { verdict: 'gone', status, problem };
  return { verdict: isDiscord && status < 500 ? 'refused' : 'retry', status, problem, pause };
}
