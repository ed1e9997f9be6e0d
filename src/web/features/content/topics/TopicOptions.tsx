import type { ReactNode } from 'react';
import { useTopics } from './api.ts';

/** A removed topic is listed only while it is the chosen one. */
export function TopicOptions({
  brandId,
  chosen,
}: {
  brandId: number;
  chosen?: number | string | null;
}): ReactNode {
  const topics = useTopics(brandId).data?.topics.filter(
    ({ id, is_removed }) => !is_removed || id === Number(chosen),
  );
  return topics?.map(({ id, name, is_removed }) => (
    <option key={id} value={id}>
      {is_removed ? `${name} (removed)` : name}
    </option>
  ));
}
