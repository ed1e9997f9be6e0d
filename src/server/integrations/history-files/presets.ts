import {
  HISTORY_FIELDS,
  type Contents,
  type HistoryField,
  type Preset,
} from '#contracts/integrations/history/rules.ts';
import { invalid } from '#server/platform/refusal.ts';
import { guessMapping, headingKey, type Synonyms } from '../imports/reader/table.ts';

export type Mapping = Partial<Record<HistoryField, string>>;

const FORM_TIMESTAMPS = [
  'timestamp',
  'zeitstempel',
  'marcatemporal',
  'horodateur',
  'carimbodedatahora',
  'informazionicronologiche',
  'отметкавремени',
  'タイムスタンプ',
];

export const HEADINGS: { [Each in Contents]: Synonyms<keyof (typeof HISTORY_FIELDS)[Each] & string> } = {
  tickets: {
    created_at: [
      'createdat',
      'createdatutc',
      'datecreated',
      'createdtime',
      'created',
      'opened',
      'dateopened',
      ...FORM_TIMESTAMPS,
      'date',
      'datum',
      'erstellungsdatum',
      'fecha',
      'data',
    ],
    avatar: [
      'avatar',
      'avatarname',
      'slname',
      'secondlifename',
      'resident',
      'username',
      'customername',
      'customer',
      'requester',
      'from',
      'von',
      'name',
    ],
    avatar_uuid: ['avataruuid', 'avatarkey', 'customeruuid', 'uuid', 'key'],
    subject: ['subject', 'title', 'summary', 'betreff', 'asunto', 'sujet', 'assunto'],
    message: [
      'message',
      'description',
      'body',
      'text',
      'details',
      'issue',
      'problem',
      'nachricht',
      'mensaje',
      'mensagem',
    ],
    status: ['status', 'currentstatus', 'state', 'aktuellerstatus', 'estado', 'statut'],
    number: ['ticketnumber', 'ticketid', 'number', 'ticket', 'id', 'ticketnummer'],
    priority: ['priority', 'priorität', 'prioridad', 'priorité'],
    tags: ['tags', 'labels', 'helptopic', 'category'],
    email: ['email', 'fromemail', 'emailaddress', 'customeremail'],
    agent: ['agent', 'agentassigned', 'assignedto', 'assignee', 'staff'],
    reply: ['reply', 'response', 'answer'],
    note: ['note', 'notes', 'internalnote'],
    updated_at: ['updatedat', 'updatedatutc', 'lastupdated', 'updated', 'closeddate', 'closedat'],
    time: ['time'],
  },
  saved_replies: { name: ['name', 'title'], message: ['response', 'message', 'body', 'reply', 'text'] },
  faqs: { question: ['question', 'title'], answer: ['answer', 'body', 'text'] },
};

/** A form's headings are its questions, so these are looked for within them. */
const IN_QUESTIONS: [HistoryField, RegExp][] = [
  ['avatar_uuid', /uuid|avatarkey/],
  ['avatar', /avatar|slname|secondlife|inworldname|legacyname|username|yourname/],
  ['email', /email/],
  ['subject', /subject|summary/],
  ['message', /describ|problem|issue|message|help|question|happen|detail/],
];

export function presetOf(headings: string[]): Preset {
  const keys = headings.map(headingKey);
  if (keys.includes('createdatutc') && keys.includes('customeruuid')) return 'rezdesk';
  if (keys.includes('ticketnumber') && keys.includes('currentstatus')) return 'osticket';
  return FORM_TIMESTAMPS.includes(keys[0] ?? '') ? 'google_forms' : 'other';
}

export function contentsOf(headings: string[], chosen: Mapping | undefined): Contents {
  const has = (contents: Contents): Mapping => chosen ?? guessMapping<string>(headings, HEADINGS[contents]);
  if (has('tickets').created_at && (has('tickets').avatar ?? has('tickets').avatar_uuid)) return 'tickets';
  if (has('faqs').question && has('faqs').answer) return 'faqs';
  return has('saved_replies').name && has('saved_replies').message && !has('tickets').created_at
    ? 'saved_replies'
    : 'tickets';
}

function guessed(headings: string[], contents: Contents): Mapping {
  const { time, ...mapping }: Mapping = guessMapping<string>(headings, HEADINGS[contents]);
  if (time && headingKey(mapping.created_at ?? '') === 'date') return { ...mapping, time };
  if (contents !== 'tickets' || presetOf(headings) !== 'google_forms') return mapping;
  // A store's form that asks for a body means the avatar's.
  if (headingKey(mapping.message ?? '') === 'body') delete mapping.message;
  for (const [field, pattern] of IN_QUESTIONS) {
    const taken = Object.values(mapping);
    const found = headings.find((heading) => !taken.includes(heading) && pattern.test(headingKey(heading)));
    if (found) Object.assign(mapping, { [field]: found, ...mapping });
  }
  return mapping;
}

/** A chosen heading is found whatever its case and spacing. */
export function mappingFor(headings: string[], contents: Contents, chosen: Mapping | undefined): Mapping {
  if (!chosen) return guessed(headings, contents);
  const found = Object.entries(chosen).map(([field, wanted]): [string, string] => {
    const heading =
      headings.find((each) => each === wanted) ??
      headings.find((each) => headingKey(each) === headingKey(wanted));
    if (!heading) throw invalid(`The file has no column “${wanted}”.`, 'mapping');
    return [field, heading];
  });
  return Object.fromEntries(found.filter(([field]) => field in HISTORY_FIELDS[contents]));
}

export function missingFrom(mapping: Mapping, contents: Contents): string[] {
  const needed = {
    tickets: {
      date: mapping.created_at,
      customer: mapping.avatar ?? mapping.avatar_uuid,
      message: mapping.message ?? mapping.subject,
    },
    saved_replies: { name: mapping.name, message: mapping.message },
    faqs: { question: mapping.question, answer: mapping.answer },
  }[contents];
  return Object.entries(needed).flatMap(([what, heading]) => (heading ? [] : what));
}
