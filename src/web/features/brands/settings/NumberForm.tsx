import type { ReactNode } from 'react';
import type { SettingRange } from '#contracts/brands/settings/ranges.ts';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { rangeRules, useSettingForm } from './use-setting-form.ts';

interface Props {
  label: string;
  /** Finishes "Failed to save …". */
  what: string;
  range: SettingRange;
  value: number;
  save: (value: number) => Promise<{ message: string }>;
}

/** One number with its Save button. */
export function NumberForm({ label, what, range, value, save }: Props): ReactNode {
  const { form, submit } = useSettingForm({ typed: String(value) }, what, ({ typed = String(value) }) =>
    save(Number(typed) || range.standard),
  );
  const { errors, isDirty, isSubmitting } = form.formState;
  return (
    <form onSubmit={submit}>
      <Field
        label={label}
        hint={`From ${range.min} to ${range.max}. Left empty, it is ${range.standard}.`}
        error={errors.typed?.message ?? errors.root?.message}
      >
        <div className="flex gap-2">
          <Input
            inputMode="numeric"
            autoComplete="off"
            className="max-w-28 tabular-nums"
            {...form.register('typed', rangeRules(range))}
          />
          <Button type="submit" busy={isSubmitting} disabled={!isDirty}>
            Save
          </Button>
        </div>
      </Field>
    </form>
  );
}
