import { clsx } from 'clsx';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CUSTOMER_TEMPLATES, PLACEHOLDER_PATTERN } from '#contracts/brands/templates/placeholders.ts';
import type { Template } from '#contracts/brands/templates/routes.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { useDraftKey } from '../brand/draft-key.ts';
import { VersionsButton } from '../versions/VersionsButton.tsx';
import { TEMPLATES } from './catalogue.ts';
import { PLACEHOLDER_CHIP } from './Legend.tsx';
import { TemplateForm } from './TemplateForm.tsx';

function Wording({ template }: { template: Template }): ReactNode {
  return (
    <>
      <p dir="auto" className="leading-6 wrap-anywhere whitespace-pre-wrap">
        {template.im_template.split(PLACEHOLDER_PATTERN).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <code key={index} className={PLACEHOLDER_CHIP}>
              [{part}]
            </code>
          ),
        )}
      </p>
      {template.notecard_template && (
        <p className="line-clamp-3 border-t pt-3 text-xs wrap-anywhere whitespace-pre-wrap text-muted">
          <span className="font-medium text-ink">Notecard:</span> <bdi>{template.notecard_template}</bdi>
        </p>
      )}
    </>
  );
}

export function TemplateCard({ template }: { template: Template }): ReactNode {
  const { title, when } = TEMPLATES[template.template_type];
  const [unsaved] = useDraft(useDraftKey(`template-${template.template_type}`));
  const [editing, setEditing] = useState(unsaved !== '');
  return (
    <section aria-label={title} className={clsx(CARD, 'flex flex-col gap-3 p-4')}>
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-xs leading-5 text-muted">{when}</p>
        </div>
        {!template.is_default && <Badge>Customised</Badge>}
        {CUSTOMER_TEMPLATES.some((type) => type === template.template_type) && (
          <VersionsButton
            title={title}
            draftName={`template-${template.template_type}`}
            versions={template.versions}
            fields={[
              { name: 'im_template', label: 'Instant message', own: template.im_template, isLong: true },
            ]}
            isOurs={template.is_default}
            save={(language, { im_template = '' }, previous) =>
              api('PUT /brands/:brandId/inworld-notifications/templates/:type/versions/:language', {
                params: { brandId: template.brand_id, type: template.template_type, language },
                body: { im_template, previous },
              })
            }
            refreshes="templates"
          />
        )}
        {!editing && (
          <Button size="sm" variant="ghost" icon={Pencil} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </div>
      {editing ? (
        <TemplateForm template={template} onClose={() => setEditing(false)} />
      ) : (
        <Wording template={template} />
      )}
    </section>
  );
}
