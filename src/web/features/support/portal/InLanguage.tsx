import { useQuery } from '@tanstack/react-query';
import { Fragment, useLayoutEffect, type ReactNode } from 'react';
import { LOADERS } from 'virtual:messages';
import { pageLanguage, showLanguage } from '#web/lib/messages.ts';
import { useStore } from '#web/lib/store.ts';
import { usePreferences } from './api.ts';
import { rememberLanguage, useWantedLanguage } from './language.ts';

/** Shows a customer's screen once its language has loaded, and afresh when that changes. Drafts outlast that. */
export function InLanguage({ brandId, children }: { brandId: number; children: () => ReactNode }): ReactNode {
  const wanted = useWantedLanguage(brandId);
  const shown = useStore(pageLanguage);
  const { data } = useQuery({
    queryKey: ['messages', wanted],
    queryFn: async () => (await LOADERS[wanted]()).default,
    staleTime: 'static',
    structuralSharing: false,
    throwOnError: true,
  });
  const preferences = usePreferences(brandId);
  useLayoutEffect(() => preferences && rememberLanguage(brandId, preferences), [brandId, preferences]);
  useLayoutEffect(() => data && showLanguage(wanted, data), [wanted, data]);
  return shown && <Fragment key={shown}>{children()}</Fragment>;
}
