import { useState } from 'react';
import type { Answers, Reading } from '#contracts/integrations/imports/reading.ts';
import { parseStored, storedText } from '#web/lib/store.ts';

/** What has been chosen for a waiting file. It outlives a reload. */
export function useChoices<Choices extends Answers>(file: {
  id: number;
  created_at: string;
}): [Choices, (more: Choices) => void] {
  const [kept] = useState(() => storedText(`import:${file.id}:${file.created_at}`, 'sessionStorage'));
  const [choices, setChoices] = useState(() => parseStored<Choices>(kept.get()) ?? ({} as Choices));
  const choose = (more: Choices): void => {
    // Another encoding spells the headings differently.
    const next = { ...choices, ...(more.encoding && { mapping: undefined, statuses: undefined }), ...more };
    kept.set(JSON.stringify(next));
    setChoices(next);
  };
  return [choices, choose];
}

export const isAnswered = (
  { missing, questions }: Reading & { missing: string[] },
  answers: Answers,
): boolean => missing.length === 0 && questions.every(({ about }) => answers[about]);
