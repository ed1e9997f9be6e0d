import { Link, useSearch } from '@tanstack/react-router';
import { ChevronRight, Copy, MessageCircle, PackageSearch, Shirt, Tag, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PortalTopic } from '#contracts/content/topics/routes.ts';
import type { TopicPreset } from '#contracts/content/topics/rules.ts';
import { t } from '#web/lib/messages.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { usePortalTopics } from './api.ts';

const ICONS: Record<TopicPreset, LucideIcon> = {
  not_delivered: PackageSearch,
  bought_twice: Copy,
  fit: Shirt,
  other: MessageCircle,
};

export function TopicMark({ topic: { preset } }: { topic: PortalTopic }): ReactNode {
  const Icon = preset ? ICONS[preset] : Tag;
  return (
    <span className="flex size-10 shrink-0 items-center justify-center rounded-lg bg-accent-soft text-accent">
      <Icon className="size-5" />
    </span>
  );
}

/** `about` is the product with which the customer has asked for help. */
export function Topics({ brandId, about }: { brandId: number; about?: string }): ReactNode {
  const { preview } = useSearch({ strict: false });
  return (
    <Loaded
      query={usePortalTopics(brandId)}
      failure={t('portal.topicsFailed')}
      skeleton={<Skeleton rows={3} />}
    >
      {({ topics }) =>
        topics.length > 0 && (
          <nav aria-label={t('portal.topics')} className="flex flex-col gap-3">
            <div className="flex flex-wrap items-baseline gap-x-3">
              <h2 className="text-base font-semibold">{t('portal.topics')}</h2>
              {about && (
                <p className="font-medium wrap-anywhere text-accent">
                  {t('portal.aboutPurchase', { product: about })}
                </p>
              )}
            </div>
            <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
              {topics.map((topic) => (
                <li key={topic.id}>
                  <Link
                    to="/brands/$brandId"
                    params={{ brandId }}
                    search={{ preview, topic: String(topic.id) }}
                    className={`${CARD} group flex h-full items-center gap-3 p-3 hover:border-accent`}
                  >
                    <TopicMark topic={topic} />
                    <bdi className="min-w-0 flex-1 font-medium wrap-anywhere">{topic.name}</bdi>
                    <ChevronRight className="text-muted group-hover:text-accent" />
                  </Link>
                </li>
              ))}
            </ul>
          </nav>
        )
      }
    </Loaded>
  );
}
