import type english from './en.json';

export type MessageId = keyof typeof english;

/** The browser gets these two sections. The staff side gets only `ui`, in English. */
export type PageMessageId = Extract<MessageId, `${'ui' | 'portal'}.${string}`>;

export type MessageValues = Record<string, string | number>;
