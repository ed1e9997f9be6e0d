import { createStore } from '#web/lib/store.ts';

export interface Question {
  title: string;
  message: string;
  /** The label of the button that says yes. */
  action: string;
  danger?: boolean;
  /** Cancel takes the focus, so that a stray Enter destroys nothing. */
  wary?: boolean;
  /** Offers "Don't ask again", and is called when that was ticked and the answer is yes. */
  onStopAsking?: () => void;
}

export const openQuestion = createStore<(Question & { answer: (yes: boolean) => void }) | undefined>(
  undefined,
);

/** Asks in the page, because the viewer's browser suppresses native prompts. Enter says yes, Escape no. */
export function askToConfirm(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      openQuestion.set(undefined);
      resolve(yes);
    };
    openQuestion.set({ ...question, answer });
  });
}
