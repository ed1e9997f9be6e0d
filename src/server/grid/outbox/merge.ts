import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';
import type { JobRow } from './schema.ts';

const MAX_MERGED = 10;

/** One instant message, made of one job or more. */
export interface Message {
  first: JobRow;
  jobs: JobRow[];
  text: string;
}

/** A link on a last line of its own can go, unless the line before announces it. */
function withoutLastLink({ text, link }: JobRow): string {
  const whole = text ?? '';
  const rest = whole.slice(0, -`\n${link}`.length).trimEnd();
  return link && whole.endsWith(`\n${link}`) && !/[:：]$/.test(rest) ? rest : whole;
}

/** The newest link serves for all, as they lead to the same ticket. One that is part of a sentence stays. */
function joinTexts(jobs: JobRow[]): string {
  const linked = jobs.findLast(({ link }) => link);
  return jobs.map((job) => (job === linked ? job.text : withoutLastLink(job))).join('\n');
}

/** Joins jobs to one avatar with one merge key, for as long as they fit in an IM whole. */
export function mergeJobs(jobs: JobRow[]): Message[] {
  const messages: Message[] = [];
  for (const job of jobs) {
    const open = messages.findLast(
      ({ first }) =>
        job.merge_key && first.merge_key === job.merge_key && first.avatar_uuid === job.avatar_uuid,
    );
    const text = joinTexts([...(open?.jobs ?? []), job]);
    if (open && open.jobs.length < MAX_MERGED && byteLength(text) <= LIMITS.imBytes) {
      open.jobs.push(job);
      open.text = text;
    } else {
      messages.push({ first: job, jobs: [job], text: joinTexts([job]) });
    }
  }
  return messages;
}
