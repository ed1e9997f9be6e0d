import { useEffect, type BaseSyntheticEvent } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { ApiError, errorMessage, type Fallback } from './api-error.ts';
import { parseStored, storedText } from './store.ts';
import { textProblem } from './text-problem.ts';

/** A form's submit handler. A refusal shows beside the field that it names, or else as `errors.root`. */
export function submitWith<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  send: (values: Values) => Promise<unknown>,
  fallback?: Fallback,
): (event?: BaseSyntheticEvent) => Promise<void> {
  const submit = form.handleSubmit(async (values) => {
    try {
      await send(values);
    } catch (error) {
      // A list that is typed into one control is refused by its item, as in `claims.2`.
      const field = error instanceof ApiError ? error.body.field?.replace(/(\.\d+)+$/, '') : undefined;
      const isOurs = field !== undefined && form.getValues(field as Path<Values>) !== undefined;
      const message = errorMessage(error, fallback);
      form.setError(isOurs ? (field as Path<Values>) : 'root', { message }, { shouldFocus: true });
    }
  });
  return async (event) => {
    // React would pass the event on to a form that opened this one's dialog.
    event?.stopPropagation();
    await submit(event);
  };
}

/** Rules for `register` that match the server's `line` and `prose`. */
export function textRules(
  label: string,
  max: number,
  { required = true } = {},
): { validate: (value: string) => string | true } {
  return {
    validate: (value) => textProblem(value, label, max, required) ?? true,
  };
}

const isGroup = (value: unknown): value is FieldValues =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const asGroup = (value: unknown): FieldValues => (isGroup(value) ? value : {});

function editsIn(values: FieldValues, defaults: FieldValues = {}): FieldValues {
  return Object.fromEntries(
    Object.entries(editedFields(values, defaults)).map(([name, value]) => [
      name,
      isGroup(value) ? editsIn(value, asGroup(defaults[name])) : value,
    ]),
  );
}

function withEdits<Values extends FieldValues>(values: Values, edits: FieldValues): Values {
  const applied = Object.entries(edits).map(([name, edit]): [string, unknown] => [
    name,
    isGroup(edit) ? withEdits(asGroup(values[name]), edit) : edit,
  ]);
  return { ...values, ...Object.fromEntries(applied) };
}

/** The fields that differ from what the form began with. */
export function editedFields<Values extends FieldValues>(
  values: Values,
  defaults: FieldValues = {},
): Partial<Values> {
  const edited = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
  );
  return Object.fromEntries(edited) as Partial<Values>;
}

/**
 * Keeps what is typed into a form across reloads. `form.reset()` forgets it. Only edited fields are kept, so a
 * draft does not undo what someone else has since saved in the others.
 */
export function useFormDraft<Values extends FieldValues>(form: UseFormReturn<Values>, key: string): void {
  const { getValues, reset, subscribe } = form;
  useEffect(() => {
    const store = storedText(`draft:${key}`);
    const saved = parseStored<Values>(store.get());
    if (saved) reset(withEdits(getValues(), saved), { keepDefaultValues: true });
    return subscribe({
      formState: { values: true, isDirty: true },
      callback: ({ values, defaultValues, isDirty }) =>
        store.set(isDirty ? JSON.stringify(editsIn(values, defaultValues)) : null),
    });
  }, [getValues, reset, subscribe, key]);
}
