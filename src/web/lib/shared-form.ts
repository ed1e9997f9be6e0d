import { useEffect, useRef, useState, type BaseSyntheticEvent } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { clashIn, type Fallback } from './api-error.ts';
import { editedFields, submitWith, useFormDraft } from './forms.ts';
import { parseStored, storedText } from './store.ts';

interface Options<Saved, Values> {
  /** The record as the API gives it. The form's fields have the names of the record's. */
  saved: Saved;
  toValues: (saved: Saved) => Values;
  draftKey: string;
  mode?: 'onChange';
}

export interface Saving<Values> {
  values: Values;
  edits: Partial<Values>;
  /** For the request's body: each edited field as its editor has seen it saved. */
  previous: FieldValues;
}

export interface SharedForm<Saved, Values extends FieldValues> {
  form: UseFormReturn<Values>;
  submitWith: (
    send: (saving: Saving<Values>) => Promise<unknown>,
    fallback?: Fallback,
  ) => (event?: BaseSyntheticEvent) => Promise<void>;
  /** A colleague's version of the fields that both have edited. Saving again replaces it. */
  theirs: Partial<Values>;
  /** Takes a field out of `theirs`. */
  settle: (name: keyof Values) => void;
  /** Forgets what was typed. */
  startFrom: (saved: Saved) => void;
}

const pick = (record: FieldValues, names: string[]): FieldValues =>
  Object.fromEntries(names.map((name) => [name, record[name] ?? null]));

/**
 * A form over a record that several people edit. Its draft remembers what it was written over, so a colleague's save
 * is noticed even after a reload.
 */
export function useSharedForm<Saved extends FieldValues, Values extends FieldValues>({
  saved,
  toValues,
  draftKey,
  mode,
}: Options<Saved, Values>): SharedForm<Saved, Values> {
  const writtenOver = storedText(`draft:${draftKey}:over`);
  const [first] = useState<Saved>(() => ({ ...saved, ...parseStored<Saved>(writtenOver.get()) }));
  const base = useRef(first);
  // Kept out of the draft, so that a reload cannot skip the warning.
  const shown = useRef<FieldValues>({});
  const [theirs, setTheirs] = useState<Partial<Values>>({});
  const form = useForm<Values>({ mode, defaultValues: toValues(first) as DefaultValues<Values> });
  useFormDraft(form, draftKey);
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values, defaultValues }) => {
          const edited = Object.keys(editedFields(values, defaultValues));
          writtenOver.set(edited.length > 0 ? JSON.stringify(pick(base.current, edited)) : null);
        },
      }),
    [subscribe, writtenOver],
  );

  const save = async (values: Values, send: (saving: Saving<Values>) => Promise<unknown>): Promise<void> => {
    const edits = editedFields(values, toValues(base.current));
    const seen = { ...base.current, ...shown.current };
    try {
      await send({ values, edits, previous: pick(seen, Object.keys(edits)) });
    } catch (error) {
      const clash = clashIn(error);
      if (!clash) throw error;
      shown.current = { ...shown.current, ...clash };
      setTheirs(pick(toValues({ ...seen, ...clash }), Object.keys(clash)) as Partial<Values>);
    }
  };
  return {
    form,
    theirs,
    submitWith: (send, fallback) => submitWith(form, (values) => save(values, send), fallback),
    settle: (name) =>
      setTheirs(
        pick(
          theirs,
          Object.keys(theirs).filter((other) => other !== name),
        ) as Partial<Values>,
      ),
    startFrom: (record) => {
      base.current = record;
      shown.current = {};
      setTheirs({});
      form.reset(toValues(record));
      writtenOver.set(null);
    },
  };
}
