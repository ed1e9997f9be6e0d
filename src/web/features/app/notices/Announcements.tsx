import type { ReactNode } from 'react';
import type { Output } from '#web/lib/api.ts';
import { useUser } from '#web/lib/session.ts';
import { useSiteName } from '#web/lib/site-name.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';

type Shown = Output<'GET /notices'>['announcements'];

/** With its start, as a restored desk gives out the same ids again. */
const markOf = ({ id, starts_at }: Shown[number]): string => `${id}@${starts_at}`;

/** The operator's announcements, but for those that the reader has dismissed in this browser. */
export function Announcements({ announcements }: { announcements: Shown }): ReactNode {
  const store = storedText(`user-${useUser()?.id}:dismissed-announcements`);
  const dismissed = (useStore(store) ?? '').split(' ');
  const title = `From ${useSiteName()}`;
  const dismiss = (mark: string): void =>
    store.set(
      announcements
        .map(markOf)
        .filter((each) => each === mark || dismissed.includes(each))
        .join(' '),
    );
  return announcements
    .filter((each) => !dismissed.includes(markOf(each)))
    .map((each) => (
      <Banner key={each.id} title={title} onDismiss={() => dismiss(markOf(each))}>
        <PlainText text={each.message} />
      </Banner>
    ));
}
