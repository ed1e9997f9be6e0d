import { z } from 'zod';
import {
  done,
  flag,
  id,
  integer,
  line,
  previous,
  timestamp,
  unlessBlank,
} from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { languageQuery } from '#contracts/platform/version-fields.ts';
import { ANSWER_KINDS, HELP_LIMITS } from './rules.ts';

const answerKey = z.object({ kind: z.enum(ANSWER_KINDS), id });
export type AnswerKey = z.output<typeof answerKey>;

const answer = z.object({ kind: z.enum(ANSWER_KINDS), id: z.int(), title: z.string() });
export type Answer = z.infer<typeof answer>;

const search = line('Search', HELP_LIMITS.search);

const synonyms = z
  .array(
    z
      .array(line('A synonym', HELP_LIMITS.synonym))
      .min(2, 'A group needs at least two words or phrases, with commas between them')
      .max(HELP_LIMITS.synonymsInGroup, `A group can have at most ${HELP_LIMITS.synonymsInGroup} synonyms`),
  )
  .max(HELP_LIMITS.synonymGroups, `There can be at most ${HELP_LIMITS.synonymGroups} groups of synonyms`);
const savedSynonyms = z.object({ synonyms: z.array(z.array(z.string())) });

const helpInsights = z.object({
  missed: z.array(z.object({ search: z.string(), times: z.int() })),
  answers: z.array(answer.extend({ helpful: z.int(), unhelpful: z.int() })),
});
export type HelpInsights = z.infer<typeof helpInsights>;

const forAnyone = { scope: 'public', translated: true } as const;

export const helpCentreContracts = {
  'GET /brands/:brandId/articles': {
    ...forAnyone,
    outdatedBy: ['knowledge-base', 'brand'],
    summary: "The titles of a brand's public articles, in the reader's language",
    query: languageQuery.extend({ topic_id: unlessBlank(id), product_id: unlessBlank(id) }),
    response: z.object({ articles: z.array(answer) }),
  },
  'GET /brands/:brandId/articles/:articleId': {
    ...forAnyone,
    outdatedBy: ['knowledge-base', 'brand'],
    summary: "A public article, in the reader's language. The addresses of its images expire",
    query: languageQuery,
    response: z.object({
      article: z.object({
        id: z.int(),
        title: z.string(),
        content: z.string(),
        topic_id: z.int().nullable(),
        updated_at: timestamp,
      }),
    }),
  },
  'GET /brands/:brandId/answers': {
    ...forAnyone,
    outdatedBy: ['faqs', 'knowledge-base', 'brand'],
    summary: 'Search the FAQs and public articles, best first. It leaves no record',
    query: languageQuery.extend({
      search,
      loosely: unlessBlank(flag).meta({
        description: "For a ticket's subject: any word in a title, or two in a text",
      }),
    }),
    response: z.object({ answers: z.array(answer) }),
  },
  'POST /brands/:brandId/answers/misses': {
    ...forAnyone,
    summary: 'Count a search that found nothing. Only its words and the day are kept',
    body: languageQuery.extend({ search }),
    response: done,
  },
  'POST /brands/:brandId/answers/votes': {
    ...forAnyone,
    summary: 'Say whether an answer helped. Only a count for the day is kept',
    body: answerKey.extend({ helpful: flag }),
    response: done,
  },
  'GET /brands/:brandId/answers/synonyms': {
    scope: 'manager',
    apiKey: true,
    outdatedBy: ['faqs'],
    summary: "The groups of words and phrases that the portal's search takes for each other",
    response: savedSynonyms,
  },
  'PUT /brands/:brandId/answers/synonyms': {
    scope: 'manager',
    apiKey: true,
    summary: 'Replace the synonyms',
    body: z.object({ synonyms, previous }),
    response: done.extend(savedSynonyms.shape),
  },
  'GET /brands/:brandId/answers/insights': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['faqs', 'knowledge-base'],
    summary: 'Searches that found nothing, and how helpful each answer was, over the last days in UTC',
    query: z.object({ days: integer(1, 90).default(30) }),
    response: helpInsights,
  },
} satisfies Contracts;
