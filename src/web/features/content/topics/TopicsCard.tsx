import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StaffTopic } from '#contracts/content/topics/routes.ts';
import { fieldText, TOPIC_LIMITS } from '#contracts/content/topics/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { VersionsButton } from '#web/features/brands/versions/VersionsButton.tsx';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toastError } from '#web/ui/toast.ts';
import { Entry } from '../ordering/Entry.tsx';
import { inOrder, SortableList } from '../ordering/SortableList.tsx';
import { TOPICS, useLiveTopics, useTopics } from './api.ts';
import { TopicDialog } from './TopicDialog.tsx';

function reorder(brandId: number, moved: StaffTopic[]): void {
  const params = { brandId };
  optimistically(
    apiQuery(TOPICS, { params }),
    ({ topics }) => ({ topics: inOrder(topics, moved) }),
    () =>
      api('PATCH /brands/:brandId/topics/reorder', { params, body: { order: moved.map(({ id }) => id) } }),
  ).catch((error: unknown) => toastError(error, 'Failed to save the order'));
}

function remove(brandId: number, { id, name }: StaffTopic): Promise<void> {
  return act({
    question: {
      title: 'Delete this topic?',
      message: `“${name}” leaves the portal. Its FAQs stay, and its tickets keep their topic and answers.`,
      action: 'Delete',
      danger: true,
    },
    call: () => api('DELETE /brands/:brandId/topics/:topicId', { params: { brandId, topicId: id } }),
    refreshes: 'topics',
    failure: 'Failed to delete the topic',
  });
}

function TopicVersions({ brandId, topic }: { brandId: number; topic: StaffTopic }): ReactNode {
  const fields = [
    { name: 'name', label: 'Name', own: topic.name },
    { name: 'hint', label: 'What to tell us', own: topic.hint },
    ...topic.fields.flatMap(({ id, label, hint }, at) => [
      { name: fieldText(id, 'label'), label: `Label of field ${at + 1}`, own: label },
      { name: fieldText(id, 'hint'), label: `Hint of field ${at + 1}`, own: hint },
    ]),
  ];
  return (
    <VersionsButton
      title={topic.name}
      draftName={`topic-${topic.id}`}
      versions={topic.versions}
      fields={fields.filter(({ own }) => own)}
      isOurs={topic.preset !== null}
      save={(language, texts, previous) =>
        api('PUT /brands/:brandId/topics/:topicId/versions/:language', {
          params: { brandId, topicId: topic.id, language },
          body: Object.assign({ previous }, texts),
        })
      }
      refreshes="topics"
    />
  );
}

export function TopicsCard(): ReactNode {
  const brandId = useBrand().id;
  const topics = useLiveTopics(brandId);
  const [editing, setEditing] = useState<{ topic?: StaffTopic }>();
  const add = (
    <Button icon={Plus} disabled={topics.length >= TOPIC_LIMITS.topics} onClick={() => setEditing({})}>
      Add a topic
    </Button>
  );
  return (
    <Card
      title="Topics"
      description="Each leads to its answers, and then to a form with your own fields. Give an FAQ its topic under FAQs."
      action={add}
    >
      <Loaded query={useTopics(brandId)} failure="Failed to load the topics">
        {() =>
          topics.length === 0 ? (
            <p className="text-muted">With no topics, customers go straight to the form.</p>
          ) : (
            <SortableList
              label="Topics"
              items={topics}
              nameOf={({ name }) => name}
              onReorder={(moved) => reorder(brandId, moved)}
            >
              {(topic, handle) => (
                <Entry
                  handle={handle}
                  title={topic.name}
                  detail={
                    topic.fields.length > 0 &&
                    `Asks for: ${topic.fields.map(({ label }) => label).join(', ')}`
                  }
                  controls={<TopicVersions brandId={brandId} topic={topic} />}
                  onEdit={() => setEditing({ topic })}
                  onDelete={() => void remove(brandId, topic)}
                />
              )}
            </SortableList>
          )
        }
      </Loaded>
      {editing && <TopicDialog topic={editing.topic} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
