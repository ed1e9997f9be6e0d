import { ApiError } from '#web/lib/api-error.ts';

/** As much of JSON Schema as the desk's own description uses. */
export interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Payload {
  content?: Record<string, { schema?: Schema }>;
}

interface Described {
  'x-api-key'?: boolean;
  summary?: string;
  description?: string;
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Payload;
  responses?: Record<string, Payload>;
}

export interface Operation {
  method: string;
  path: string;
  summary: string;
  description?: string;
  topic: string;
  takesKey: boolean;
  query?: Schema;
  body?: Schema;
  status: string;
  response?: Schema;
}

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** The first that matches a path gives its topic. */
const TOPICS: [name: string, paths: RegExp][] = [
  ['Insights, exports and audit log', /insights|export|downloads|audit-log/],
  ['Operator and demo', /^\/api\/(operator|sandbox|setup$)/],
  ['Customer portal', /customer-t|landing-page|request-link|verify-customer/],
  ['Tickets', /tickets|validate-uuid/],
  ['Queues and saved replies', /queue|views|saved-replies|tags$/],
  ['Customers', /customers|blocks|form-fields/],
  ['Webhooks and API keys', /webhooks|api-keys/],
  ['FAQs and knowledge base', /faqs|knowledge-base/],
  ['Team', /members|invit|agents/],
  ['Money', /wallet|subscription|trials/],
  ['In-world', /inworld|hud|kiosk/],
  ['Brands', /brands/],
  ['Accounts and the desk', /./],
];

const schemaIn = (payload?: Payload): Schema | undefined => Object.values(payload?.content ?? {})[0]?.schema;

function queryOf({ parameters = [] }: Described): Schema | undefined {
  const fields = parameters.filter((parameter) => parameter.in === 'query');
  if (fields.length === 0) return undefined;
  return {
    properties: Object.fromEntries(
      fields.map(({ name, description, schema }) => [name, { description, ...schema }]),
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

function operationOf(method: string, path: string, described: Described): Operation {
  const { summary = '', description, responses = {} } = described;

  const status = Object.keys(responses).find((code) => code.startsWith('2')) ?? '200';
  return {
    method,
    path,
    summary,
    description,
    topic: TOPICS.find(([, paths]) => paths.test(path))?.[0] ?? '',
    takesKey: described['x-api-key'] ?? false,
    query: queryOf(described),
    body: schemaIn(described.requestBody),
    status,
    response: schemaIn(responses[status]),
  };
}

/** Every route of this desk, by path. */
export async function loadOperations(): Promise<Operation[]> {
  const response = await fetch('/api/openapi.json');
  if (!response.ok) throw new ApiError(response.status);
  const { paths } = (await response.json()) as { paths: Record<string, Record<string, Described>> };
  return Object.entries(paths)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .flatMap(([path, byMethod]) =>
      METHODS.flatMap((method) => {
        const described = byMethod[method.toLowerCase()];
        return described ? [operationOf(method, path, described)] : [];
      }),
    );
}

/** Topics with their routes: first those that an API key can call most of. */
export function byTopic(operations: Operation[]): [topic: string, operations: Operation[]][] {
  const keyed = (group: Operation[]): number => group.filter(({ takesKey }) => takesKey).length;
  return TOPICS.map(([name]): [string, Operation[]] => [
    name,
    operations.filter(({ topic }) => topic === name),
  ])
    .filter(([, group]) => group.length > 0)
    .sort(([, a], [, b]) => keyed(b) - keyed(a));
}

export function matches({ method, path, summary, topic }: Operation, search: string): boolean {
  const text = `${method} ${path} ${summary} ${topic}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
