import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { savedVersions } from '#server/platform/versions.ts';
import { reorder } from '../ordering/ordering.ts';
import { putTopic, removeTopic, saveTopicVersion, topicList } from './edit-topics.ts';
import { portalTopic, staffTopic, topicsOf } from './queries.ts';

export function topicRoutes(route: Router): void {
  route('GET /brands/:brandId/topics', async ({ desk, params, query, request }) => {
    const { id } = await requireBrand(desk, params.brandId);
    const shown = (await topicsOf(desk, id)).filter(({ is_removed }) => !is_removed);
    return { topics: shown.map((row) => portalTopic(row, query.language ?? browserLanguage(request))) };
  });

  route('GET /brands/:brandId/ticket-topics', async ({ desk, caller }) => ({
    topics: (await topicsOf(desk, caller.brand.id)).map(staffTopic),
  }));

  route('POST /brands/:brandId/topics', async ({ desk, caller, body }) => {
    const added = await changeBrand(desk, caller, 'topics', (tx) => putTopic(tx, caller.brand.id, body));
    return { success: true, message: 'Topic added', topic: staffTopic(added) };
  });

  route('PUT /brands/:brandId/topics/:topicId', async ({ desk, caller, params, body }) => {
    const saved = await changeBrand(desk, caller, 'topics', (tx) =>
      putTopic(tx, params.brandId, body, params.topicId),
    );
    return { success: true, message: 'Topic saved', topic: staffTopic(saved) };
  });

  route('PUT /brands/:brandId/topics/:topicId/versions/:language', async ({ desk, caller, params, body }) =>
    savedVersions(await changeBrand(desk, caller, 'topics', (tx) => saveTopicVersion(tx, params, body))),
  );

  route('DELETE /brands/:brandId/topics/:topicId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'topics', (tx) => removeTopic(tx, params.brandId, params.topicId));
    return { success: true, message: 'Topic removed' };
  });

  route('PATCH /brands/:brandId/topics/reorder', async ({ desk, caller, body }) => {
    await changeBrand(desk, caller, 'topics', (tx) =>
      reorder(tx, topicList(caller.brand.id), body.order, 'order'),
    );
    return { success: true, message: 'Topic order saved' };
  });
}
