/** The topics with which a brand starts. Their wording is ours, and translated, until the brand changes it. */
export const TOPIC_PRESETS = ['not_delivered', 'bought_twice', 'fit', 'other'] as const;
export type TopicPreset = (typeof TOPIC_PRESETS)[number];

export const TOPIC_LIMITS = { topics: 12, name: 60, hint: 200, fields: 6, label: 80, answer: 200 } as const;

/** A field's label or hint, as a topic's versions name it. */
export const fieldText = (fieldId: string, part: 'label' | 'hint'): string => `${part}_${fieldId}`;
