import type { ReactNode } from 'react';
import type { Language } from '#contracts/platform/languages.ts';
import type { Version, Versions } from '#contracts/platform/versions.ts';
import type { Topics } from '#web/lib/queries.ts';
export interface EditorSlot {
  label: string;
  value: string;
  error?: string;
  onChange: (value: string) => void;
  onBusyChange: (isBusy: boolean) => void;
}

export interface VersionField {
  name: string;
  label: string;
  /** The brand's own wording, as plain text. */
  own: string;
  isLong?: boolean;
  /** In place of a plain control. */
  editor?: (slot: EditorSlot) => ReactNode;
}

export interface Translatable {
  title: string;
  /** Tells its drafts from another record's. */
  draftName: string;
  versions: Versions;
  fields: VersionField[];
  /** Whether it still has wording of ours, which is translated already. */
  isOurs?: boolean;
  save: (
    language: Language,
    texts: Version,
    previous: Record<string, unknown>,
  ) => Promise<{ message: string; versions: Versions }>;
  refreshes: Topics;
}
