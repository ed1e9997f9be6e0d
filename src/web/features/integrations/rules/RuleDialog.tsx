import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Rule } from '#contracts/integrations/rules/routes.ts';
import { RULE_LIMITS, TIMED_TRIGGERS, TRIGGERS } from '#contracts/integrations/rules/vocabulary.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { useNames } from './names.ts';
import { Preview } from './Preview.tsx';
import { RuleSentence, type RuleValues } from './RuleSentence.tsx';
import { actionInWords, conditionInWords } from './sentence.ts';

type Saved = Omit<RuleValues, 'include_backlog'>;

const BLANK: Saved = {
  name: '',
  trigger: 'ticket.created',
  after_hours: null,
  conditions: [],
  actions: [{ type: 'add_tag', value: '' }],
};

const toValues = ({ name, trigger, after_hours, conditions, actions }: Saved): RuleValues => ({
  name,
  trigger,
  after_hours,
  conditions,
  actions,
  include_backlog: false,
});

/** Edits `rule`, or without one, adds a rule. */
export function RuleDialog({ rule, onClose }: { rule?: Rule; onClose: () => void }): ReactNode {
  const brandId = useBrand().id;
  const names = useNames(brandId);
  const shared = useSharedForm<Saved, RuleValues>({
    saved: rule ?? BLANK,
    toValues,
    draftKey: useDraftKey(`rule-${rule?.id ?? 'new'}`),
  });
  const { form, theirs } = shared;
  const values = useWatch({ control: form.control }) as RuleValues;
  const { trigger, conditions } = values;
  const after_hours = trigger === 'ticket.idle' ? values.after_hours : null;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ edits, previous }) => {
    await (rule
      ? api('PUT /brands/:brandId/rules/:ruleId', {
          params: { brandId, ruleId: rule.id },
          body: { ...edits, after_hours: after_hours === null ? null : edits.after_hours, previous },
        })
      : api('POST /brands/:brandId/rules', { params: { brandId }, body: { ...values, after_hours } }));
    await refresh('rules');
    discard();
  }, 'Failed to save the rule.');
  const words = {
    trigger: theirs.trigger && TRIGGERS[theirs.trigger],
    after_hours: theirs.after_hours ? plural(theirs.after_hours, 'hour') : undefined,
    conditions: theirs.conditions?.map((each) => conditionInWords(each, names)).join('\n'),
    actions: theirs.actions?.map((each) => actionInWords(each, names)).join('\n'),
  };
  return (
    <Dialog open onOpenChange={onClose} title={rule ? 'Edit rule' : 'Add rule'} shape="lg">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Name"
          hint="The thread shows it to the team whenever the rule acts."
          error={form.formState.errors.name?.message}
        >
          <Input autoComplete="off" {...form.register('name', textRules('Name', RULE_LIMITS.name))} />
        </Field>
        <RuleSentence form={form} values={values} names={names} />
        <Preview trigger={trigger} after_hours={after_hours} conditions={conditions} />
        {TIMED_TRIGGERS.includes(trigger) && rule?.enabled !== false && (
          <Checkbox
            label={`Also act on tickets that are already ${trigger === 'ticket.overdue' ? 'overdue' : 'quiet for that long'}`}
            {...form.register('include_backlog')}
          />
        )}
        <Clashes of={shared} fields={{ after_hours: 'time' }} words={words} />
        <FormFooter form={form} action="Save rule" onCancel={discard} />
      </form>
    </Dialog>
  );
}
