import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import {
  expandTemplate,
  renderTemplate,
  type TemplateValues,
} from '#contracts/brands/templates/placeholders.ts';
import { contracts } from '#contracts/index.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contract } from '#contracts/platform/route.ts';
import { mentionsIn } from '#contracts/support/notifications/mentions.ts';
import { fillReply, type Addressed } from '#contracts/support/replies/placeholders.ts';
import { searchText } from '#server/content/knowledge-base/queries.ts';
import { cleanHtml } from '#server/content/rich-text/clean-html.ts';
import { imageKeys } from '#server/content/rich-text/images.ts';
import { plainText } from '#server/content/rich-text/plain-text.ts';
import { decodeLines, encodeLines } from '#server/grid/protocol/lines.ts';
import { describeDevice } from '#server/identity/account/devices.ts';
import { plainWords } from '#server/integrations/history-files/statuses.ts';
import { asHtml, isHtml } from '#server/integrations/history-files/texts.ts';
import { hostOf } from '#server/integrations/webhooks/addresses.ts';
import { admitText } from '#server/platform/http/validation.ts';
import { detectLanguage } from '#server/platform/languages/detect.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { tidyPaste } from '#web/features/content/rich-text/tidy-paste.ts';
import { hasEveryWord } from '#web/features/platform/shortcuts/matching.ts';
import { localPath } from '#web/lib/local-path.ts';

export type Subject = [name: string, run: (text: string) => unknown];

const SITE = 'https://desk.example';

/** An exported function that is not async, with its parameters and what it returns. */
const SIGNATURE = /^export (?:function (\w+)|const (\w+) = )\(([^()]*)\): (?!void|Promise)/gm;
const SOURCE = /^(?!.*\.(test|d)\.ts$).*\.ts$/;

const ARGUMENTS: Record<string, (text: string) => unknown> = {
  string: (text) => text,
  'string[]': (text) => [text],
  number: (text) => text.length >> 1,
};

/** How to call a function, if it takes text and needs nothing but texts and numbers. */
function argumentsFor(parameters: string): ((text: string) => unknown)[] | undefined {
  const required = parameters.split(',').filter((each) => each.trim() !== '' && !/[?=]/.test(each));
  const types = required.map((each) => /:\s*([\w[\]]+)/.exec(each)?.[1] ?? '');
  if (!types.some((type) => type.startsWith('string')) || !types.every((type) => type in ARGUMENTS))
    return undefined;
  return types.flatMap((type) => ARGUMENTS[type] ?? []);
}

/** Found in the source, so that a new one is measured without being listed. Only contracts: they have no side effects. */
async function exportedFunctions(): Promise<Subject[]> {
  const subjects: Subject[] = [];
  const root = packagePath('src/contracts');
  for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((each) => SOURCE.test(each))
    .toSorted()) {
    for (const [, declared, name = declared ?? '', parameters = ''] of readFileSync(
      join(root, path),
      'utf8',
    ).matchAll(SIGNATURE)) {
      const makers = argumentsFor(parameters);
      if (!makers) continue;
      const { [name]: call } = (await import(join(root, path))) as Record<
        string,
        (...all: unknown[]) => unknown
      >;
      if (call) subjects.push([name, (text) => call(...makers.map((make) => make(text)))]);
    }
  }
  return subjects;
}

/** The checks of each text field that a route takes, wherever it lies in a body or a query. */
function fieldChecks(): Subject[] {
  const checks = new Map<string, Subject>();
  for (const [key, { body, query }] of Object.entries<Contract>(contracts)) {
    for (const schema of [body, query]) {
      if (!schema || key.includes('/sandbox/')) continue;
      z.toJSONSchema(schema, {
        io: 'input',
        unrepresentable: 'any',
        override({ zodSchema, jsonSchema, path }) {
          const name = path.at(-1) === 'items' ? path.at(-2) : path.at(-2) === 'properties' && path.at(-1);
          const shape = JSON.stringify([name, jsonSchema]);
          if (name && shape.includes('"string"'))
            checks.set(shape, [`${name} of ${key}`, (text) => z.safeParse(zodSchema, text)]);
        },
      });
    }
  }
  return [...checks.values()];
}

const values = { BRAND_NAME: 'Sample', DIRECT_LINK: `${SITE}/a` } as TemplateValues;

/** Those of the server and the pages, and those that need more than texts and numbers. */
const LISTED: Subject[] = [
  ['the plain text of cleaned HTML', (text) => plainText(cleanHtml(text, SITE))],
  ['plainText', plainText],
  ['imageKeys', imageKeys],
  ['admitText', admitText],
  ['searchText', (text) => searchText('Sample', [text])],
  ['decodeLines', decodeLines],
  ['encodeLines', (text) => encodeLines([[text]])],
  ['describeDevice', describeDevice],
  ['hostOf', (text) => hostOf({ hostname: text } as URL)],
  ['mentionsIn', (text) => mentionsIn(text, [{ avatar_name: 'Odette Sample' }])],
  ['fillReply', (text) => fillReply(text, { customer_avatar_name: 'Sample' } as Addressed, 'Sample')],
  ['tidyPaste', tidyPaste],
  ['hasEveryWord', (text) => hasEveryWord(text.slice(0, LIMITS.subject), text)],
  ['localPath', localPath],
  ['isHtml', isHtml],
  ['asHtml', asHtml],
  ['plainWords', plainWords],
  ['detectLanguage', detectLanguage],
  ['expandTemplate', (text) => expandTemplate(text, values)],
  ['renderTemplate', (text) => renderTemplate(text, values)],
];

export async function findSubjects(): Promise<Subject[]> {
  return [...LISTED, ...(await exportedFunctions()), ...fieldChecks()];
}
