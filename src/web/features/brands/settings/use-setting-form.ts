import type { BaseSyntheticEvent } from 'react';
import { useForm, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { rangeMessage, type SettingRange } from '#contracts/brands/settings/ranges.ts';
import { editedFields, submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { toast } from '#web/ui/toast.ts';

export const failureToSave = (what: string): [string, string] => [
  `Failed to save ${what}`,
  `Network error saving ${what}`,
];

/** Rules for `register`. An empty value is allowed, and stands for the default. */
export function rangeRules(range: SettingRange): { validate: (text: string) => string | true } {
  const isWithin = (value: number): boolean =>
    Number.isInteger(value) && value >= range.min && value <= range.max;
  return { validate: (text) => text.trim() === '' || isWithin(Number(text)) || rangeMessage(range) };
}

/** A form over part of the brand. It follows changes made elsewhere, and saves only the fields that were edited. */
export function useSettingForm<Values extends FieldValues>(
  values: Values,
  what: string,
  save: (edits: Partial<Values>) => Promise<{ message: string }>,
): { form: UseFormReturn<Values>; submit: (event?: BaseSyntheticEvent) => Promise<void> } {
  const form = useForm<Values>({ values, resetOptions: { keepDirtyValues: true } });
  const submit = submitWith(
    form,
    async (typed) => {
      const { message } = await save(editedFields(typed, values));
      await refresh('brand');
      form.reset(undefined, { keepDirtyValues: false });
      toast(message);
    },
    failureToSave(what),
  );
  return { form, submit };
}
