import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { API_KEY_PREFIX } from '#contracts/integrations/api-keys/rules.ts';
import {
  byTopic,
  loadOperations,
  matches,
  type Operation,
} from '#web/features/integrations/api-reference/openapi.ts';
import { OperationRow } from '#web/features/integrations/api-reference/OperationRow.tsx';
import { useTitle } from '#web/lib/title.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Checkbox, SearchInput } from '#web/ui/Field.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';

function Topics({ operations }: { operations: Operation[] }): ReactNode {
  if (operations.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No route matches">
        Try fewer words.
      </EmptyState>
    );
  }
  return byTopic(operations).map(([topic, routes]) => (
    <section key={topic} aria-label={topic}>
      <h2 className="mb-2 text-base font-semibold">{topic}</h2>
      <div className={`${CARD} divide-y overflow-hidden`}>
        {routes.map((route) => (
          <OperationRow key={route.method + route.path} operation={route} />
        ))}
      </div>
    </section>
  ));
}

export default function ApiReferencePage(): ReactNode {
  useTitle('API Reference');
  const query = useQuery({ queryKey: ['openapi'], queryFn: loadOperations, staleTime: Infinity });
  const [search, setSearch] = useState('');
  const [keyedOnly, setKeyedOnly] = useState(false);
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-6 pt-6">
      <div className="flex flex-col gap-3">
        <h1 className="text-xl font-semibold tracking-tight">API Reference</h1>
        <p className="text-muted">
          Every route of this desk, read from its{' '}
          <a href="/api/openapi.json" className="link">
            OpenAPI description
          </a>
          . An owner or co-owner creates API keys in a brand's Settings, under Integrations. A refusal is JSON
          with an <code className="text-xs">error</code> for a person and a{' '}
          <code className="text-xs">code</code> for a program.
        </p>
        <pre className={`${CARD} p-3 text-xs wrap-anywhere whitespace-pre-wrap`}>
          {`curl -H "Authorization: Bearer ${API_KEY_PREFIX}…" "${location.origin}/api/brands/1/tickets?queue=needs_reply"`}
        </pre>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SearchInput label="Search routes" value={search} onChange={setSearch} className="flex-1 basis-64" />
        <Checkbox
          label="Only those that take an API key"
          checked={keyedOnly}
          onChange={(event) => setKeyedOnly(event.target.checked)}
        />
      </div>
      <Loaded query={query} failure="Failed to load the API's description" skeleton={<Skeleton rows={8} />}>
        {(all) => (
          <Topics
            operations={all.filter((route) => (route.takesKey || !keyedOnly) && matches(route, search))}
          />
        )}
      </Loaded>
    </div>
  );
}
