import type { z } from 'zod';
import type { StaffTopic } from '#contracts/content/topics/routes.ts';
import { isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { FIELDS } from '#contracts/integrations/rules/fields.ts';
import type { Action, Condition } from '#contracts/integrations/rules/routes.ts';
import { AUDIENCES, RULE_LIMITS, type Value } from '#contracts/integrations/rules/vocabulary.ts';
import { flag, id, line } from '#contracts/platform/fields.ts';
import { textWithPlaceholders } from '#contracts/support/replies/fields.ts';
import { tag, tags } from '#contracts/support/tickets/fields.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import type { TeamMember } from '#server/brands/brand/queries.ts';
import { invalid } from '#server/platform/refusal.ts';
import { comparable } from './matching.ts';

/** What the values of a rule may name. */
export interface Names {
  team: TeamMember[];
  topics: StaffTopic[];
  /** By id. */
  products: Map<number, string>;
}

const NOBODY = ['', 'null', 'none', 'nobody', 'unassigned'];
const words = line('A value', RULE_LIMITS.value);

const plain = (value: unknown): string => String(value).trim().toLowerCase();

function parsed<Output>(schema: z.ZodType<Output>, value: unknown, at: string): Output {
  const { data, error } = schema.safeParse(typeof value === 'number' ? String(value) : (value ?? undefined));
  if (error) throw invalid(error.issues[0]?.message ?? 'This value is not valid.', at);
  return data;
}

function choiceOf(choices: Record<string, string>, value: unknown, at: string): string | number {
  const key = plain(value).replaceAll(' ', '_');
  if (Object.hasOwn(choices, key)) return id.safeParse(key).data ?? key;
  throw invalid(`Choose one of ${Object.keys(choices).join(', ')}.`, at);
}

function findMember({ team }: Names, value: unknown): number | undefined {
  const [given, username] = [plain(value), toUsername(String(value))];
  return team.find(
    ({ user }) =>
      [String(user.id), user.avatar_uuid].includes(given) ||
      (username && username === toUsername(user.avatar_name)),
  )?.user.id;
}

function memberOf(names: Names, value: unknown, at: string): number | null {
  const member = findMember(names, value) ?? (NOBODY.includes(plain(value)) ? null : undefined);
  if (member === undefined) throw invalid('Choose a member of this team.', at);
  return member;
}

function topicOf({ topics }: Names, value: Value, at: string): number | null {
  if (value === null) return null;
  const given = comparable(value);
  const topic = topics.find((each) =>
    [each.id, each.preset ?? each.id, each.name].map(comparable).includes(given),
  );
  if (!topic) throw invalid('Choose a topic of this brand.', at);
  return topic.id;
}

function settleValue(names: Names, { field, op }: Condition, value: Value, at: string): Value {
  const definition = FIELDS[field];
  if (definition.kind === 'choice') return choiceOf(definition.choices, value, at);
  if (definition.kind === 'member') return memberOf(names, value, at);
  if (definition.kind === 'topic') return topicOf(names, value, at);
  if (definition.kind === 'flag') {
    const { data } = flag.safeParse(plain(value));
    if (data === undefined) throw invalid(`${field} is true or false.`, at);
    return data;
  }
  const text = parsed(definition.kind === 'tag' ? tag : words, value, at);
  if (comparable(text) === '') throw invalid('A value is required', at);
  if (definition.kind !== 'product' || op === 'contains') return text;
  // By name, which still leads to the product after a merge.
  const name = names.products.get(Number(text));
  if (!name && typeof value === 'number') throw invalid('Choose a product of this store.', at);
  return name ?? text;
}

/** Checks each condition's value for its field, and gives it one spelling. */
export const settleConditions = (names: Names, conditions: Condition[]): Condition[] =>
  conditions.map((condition, index) => {
    const settle = (value: Value): Value => settleValue(names, condition, value, `conditions.${index}.value`);
    const { value } = condition;
    return { ...condition, value: Array.isArray(value) ? value.map(settle) : settle(value) };
  });

/** A text that names nobody is what to tell the managers. */
function settleNotify(names: Names, { type, value, message }: Action, at: string): Action {
  const given = plain(value ?? '');
  const whom = Object.hasOwn(AUDIENCES, given) ? given : findMember(names, given);
  if (whom !== undefined || given === '')
    return { type, value: whom ?? 'managers', ...(message && { message }) };
  if (given === 'owner')
    return {
      type,
      value: names.team.find(({ role }) => role === given)?.user.id,
      ...(message && { message }),
    };
  if (typeof value !== 'string' || message || isUuid(given) || id.safeParse(given).success)
    throw invalid('Choose managers, assignee, team or a member of this team.', at);
  return { type, value: 'managers', message: parsed(line('A notice', RULE_LIMITS.notice), value, at) };
}

function settleAction(names: Names, action: Action, at: string): Action {
  const { type, value } = action;
  if (value === undefined && type !== 'notify' && type !== 'redeliver')
    throw invalid('A value is required', at);
  switch (type) {
    case 'assign':
      return { type, value: memberOf(names, value, at) };
    case 'add_tag':
      return {
        type,
        value: parsed(
          tags.refine((all) => all.length > 0, 'A tag is required'),
          value,
          at,
        ).join(', '),
      };
    case 'set_priority':
      return { type, value: choiceOf(PRIORITY_LABELS, value, at) };
    case 'set_status':
      return { type, value: choiceOf(STATUS_LABELS, value, at) };
    case 'reply':
    case 'note':
      return { type, value: parsed(textWithPlaceholders, value, at) };
    case 'notify':
      return settleNotify(names, action, at);
    case 'redeliver':
      return { type };
  }
}

export const settleActions = (names: Names, actions: Action[]): Action[] =>
  actions.map((action, index) => settleAction(names, action, `actions.${index}.value`));
