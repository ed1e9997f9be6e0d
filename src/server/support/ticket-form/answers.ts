import { TOPIC_LIMITS } from '#contracts/content/topics/rules.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import type { Answer } from '#contracts/support/ticket-form/details.ts';
import { portalTopic, requireTopic } from '#server/content/topics/queries.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { admitText } from '#server/platform/http/validation.ts';
import { say } from '#server/platform/languages/say.ts';
import { invalid } from '#server/platform/refusal.ts';

/** What a customer typed into the fields of a topic's form, checked against them. */
export async function requireAnswers(
  desk: Desk,
  brandId: number,
  { topic_id, answers = {} }: { topic_id?: number | null; answers?: Record<string, string> },
): Promise<Answer[]> {
  if (!topic_id) return [];
  // A topic may have been removed while the customer typed.
  const topic = await requireTopic(desk, brandId, topic_id, { orRemoved: true });
  const typed = new Map(Object.entries(answers));
  return topic.fields.flatMap(({ id, label, required }, at) => {
    const field = `answers.${id}`;
    const refuse = (problem: 'ui.required' | 'ui.tooLong'): never => {
      throw invalid(
        (locale) =>
          say(locale, problem, {
            label: portalTopic(topic, locale).fields[at]?.label ?? label,
            max: TOPIC_LIMITS.answer,
          }),
        field,
      );
    };
    const value = admitText(typed.get(id) ?? '', field)
      .replace(/\s+/g, ' ')
      .trim();
    if (!value && required && !topic.is_removed) refuse('ui.required');
    if (!fitsLimit(value, TOPIC_LIMITS.answer)) refuse('ui.tooLong');
    return value ? [{ field_id: id, label, value }] : [];
  });
}
