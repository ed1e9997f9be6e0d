import { avatarUuidIn, isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { couldHaveHappened } from '#contracts/grid/dates.ts';
import type { HistoryChoices } from '#contracts/integrations/history/routes.ts';
import type { Preset } from '#contracts/integrations/history/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { tidyTags } from '#contracts/platform/tags.ts';
import { fitsLimit, shorten } from '#contracts/platform/text.ts';
import { plainForm } from '#contracts/platform/words.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { admitText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { Entry, PastTicket } from '../history-entries/entries.ts';
import { markOf } from '../history-entries/marks.ts';
import { authorOf, memberFinder } from '../history-entries/team.ts';
import { momentReader } from '../imports/reader/moments.ts';
import { tidy } from '../imports/reader/table.ts';
import { digestOf, Tally } from '../imports/reader/tally.ts';
import { meaningOf, plainWords, priorityOf } from './statuses.ts';
import { messageOf } from './texts.ts';

export interface Message {
  from: 'customer' | 'staff' | 'note';
  author?: string;
  body: string;
  isHtml?: boolean;
  created_at?: string;
}

/** A ticket in another desk's words. The first message opens it. */
export interface Conversation extends Record<
  | 'number'
  | 'subject'
  | 'status'
  | 'priority'
  | 'created_at'
  | 'updated_at'
  | 'name'
  | 'uuid'
  | 'email'
  | 'agent',
  string
> {
  tags: string[];
  messages: Message[];
}

const MAX_NAME = 100;
const UNNAMED_STAFF = 'Support';
const SUBJECT_FROM_MESSAGE = 80;
const short = (text: string, max: number): string => shorten(admitText(tidy(text.slice(0, 20 * max))), max);

/** A spreadsheet may have saved 101 as 101.0 or 1.01E+02. */
function numberOf({ number }: Conversation): string {
  const text = shorten(tidy(plainForm(number.slice(0, 200))), 60).replace(/^#/, '');
  return /^\d+\.(0+|\d+e\+?\d+)$/i.test(text) && Number.isSafeInteger(Number(text))
    ? String(Number(text))
    : text;
}

type TicketEntry = Pick<Extract<Entry, { kind: 'ticket' }>, 'kind' | 'mark' | 'read'>;

/** Returns the function that makes a file's conversations into entries. Give it each of them, in order. */
export async function conversationReader(
  desk: Desk,
  brandId: number,
  choices: HistoryChoices,
  preset: Preset,
): Promise<(given: Conversation) => TicketEntry> {
  const [findMember, readMoment, tally] = [
    await memberFinder(desk, brandId),
    momentReader(choices),
    new Tally(),
  ];

  function dateOf(text: string, what: string): Date {
    const moment = readMoment(text);
    if (typeof moment === 'string') throw invalid(text.trim() ? `${what} ${moment}.` : 'It has no date.');
    if (!couldHaveHappened(moment.at, desk.clock.now()))
      throw invalid(`${what} is in the future, or before 2002.`);
    return moment.at;
  }

  async function read(given: Conversation): Promise<PastTicket> {
    const created_at = dateOf(given.created_at, 'Its date');
    const meaning = meaningOf(tidy(given.status).toLowerCase(), preset, choices.statuses);
    if (!meaning)
      throw invalid('Its status is not a known one. Say what it means, and import the file again.');
    const [named, keyed] = [short(given.name, MAX_NAME), given.uuid.trim()];
    const uuid = avatarUuidIn(keyed) ?? avatarUuidIn(named);
    const name = isUuid(named) ? undefined : named || undefined;
    if (!uuid && !name) throw invalid('It names no customer.');

    const thread: (Message & { at: Date })[] = [];
    for (const message of given.messages) {
      const at = message.created_at
        ? dateOf(message.created_at, 'The date of a message')
        : (thread.at(-1)?.at ?? created_at);
      const body = await messageOf(desk, brandId, message.body, message.isHtml);
      if (body) thread.push({ ...message, body, at });
    }
    const opening = thread[0]?.from === 'customer' ? thread.shift()?.body : undefined;
    const title = admitText(tidy(given.subject));
    if (!title && !opening) throw invalid('It has neither a subject nor a message.');

    const author = ({ author = '' }: Message): ReturnType<typeof authorOf> =>
      authorOf(findMember(author), short(author, MAX_NAME) || UNNAMED_STAFF);
    const said = thread.filter(({ from }) => from !== 'note').toSorted((a, b) => +a.at - +b.at);
    const answer = said.findLast(({ from }) => from === 'staff');
    const unanswered = answer ? said[said.indexOf(answer) + 1]?.at : created_at;
    const changed = given.updated_at.trim() ? dateOf(given.updated_at, 'Its date of change') : created_at;
    const isOpen = meaning === 'open' || meaning === 'waiting';
    const label = plainWords(given.status);
    const isTakenUp = !!answer || meaning === 'waiting' || /^in ?progress$/.test(label);
    const active = preset === 'rezdesk' && label === 'open' ? 'open' : isTakenUp ? 'in_progress' : 'pending';
    return {
      customer: { uuid, name },
      ticket: {
        old_number: numberOf(given),
        subject: title ? short(title, LIMITS.subject) : short(opening ?? '', SUBJECT_FROM_MESSAGE),
        body: [!opening || !fitsLimit(title, LIMITS.subject) ? title : '', opening]
          .filter(Boolean)
          .join('\n\n'),
        status: isOpen ? active : meaning,
        priority: priorityOf(given.priority),
        tags: tidyTags(given.tags.map((tag) => admitText(tag.slice(0, 2000)).replaceAll(';', ',')))
          .map((tag) => shorten(tag.toLowerCase(), QUEUE_LIMITS.tag))
          .slice(0, QUEUE_LIMITS.tagsPerTicket),
        customer_email: short(given.email, 254) || null,
        assigned_to: findMember(given.agent),
        answered_by: answer ? author(answer).user_id : null,
        is_unread: false,
        waiting_since: meaning === 'open' ? unanswered : null,
        created_at,
        updated_at: new Date(Math.max(+created_at, +changed, +(said.at(-1)?.at ?? 0))),
      },
      replies: said.map((message) => ({
        ...(message.from === 'staff'
          ? { author_kind: 'member', ...author(message) }
          : { author_kind: 'customer' }),
        body: message.body,
        created_at: message.at,
      })),
      notes: thread
        .filter(({ from }) => from === 'note')
        .map((note) => ({
          ...author(note),
          written_as: 'representative',
          note_text: note.body,
          created_at: note.at,
          updated_at: note.at,
        })),
      activity: [],
    };
  }

  return (given) => {
    const moment = readMoment(given.created_at);
    const who = given.uuid.trim().toLowerCase() || (toUsername(given.name) ?? tidy(given.name));
    const number = numberOf(given).replace(/^0+/, '');
    const words = [given.subject, given.messages[0]?.body ?? ''].map(tidy);
    const identity = digestOf(who, number || [typeof moment === 'string' ? moment : moment.written, words]);
    // Equal rows of one file are as many tickets.
    return {
      kind: 'ticket',
      mark: markOf(identity.toString('hex'), tally.count(identity)),
      read: () => read(given),
    };
  };
}
