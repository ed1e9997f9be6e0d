import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import {
  DEFAULT_TEMPLATES,
  TEMPLATE_TYPES,
  type TemplateType,
} from '#contracts/brands/templates/placeholders.ts';
import type { template } from '#contracts/brands/templates/routes.ts';
import { requireNoClash } from '#server/platform/edits.ts';
import type { Router } from '#server/platform/http/router.ts';
import { savedVersions, withVersion } from '#server/platform/versions.ts';
import { recordAudit } from '../audit-log/record.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { retrieveNotecards } from './retrieve-notecards.ts';
import { saveTemplate, saveTemplateVersions } from './save-template.ts';
import { templates } from './schema.ts';

function templateRecord(
  brandId: number,
  type: TemplateType,
  own?: typeof templates.$inferSelect,
): z.output<typeof template> {
  return {
    ...(own ?? { id: null, versions: {}, notecard_template: null, created_at: null, updated_at: null }),
    brand_id: brandId,
    template_type: type,
    im_template: own?.im_template ?? DEFAULT_TEMPLATES[type],
    is_default: !own?.im_template,
  };
}

export function templateRoutes(route: Router): void {
  route('GET /brands/:brandId/inworld-notifications/templates', async ({ desk, params: { brandId } }) => {
    const rows = await desk.db.select().from(templates).where(eq(templates.brand_id, brandId));
    const own = new Map(rows.map((row) => [row.template_type, row]));
    return { templates: TEMPLATE_TYPES.map((type) => templateRecord(brandId, type, own.get(type))) };
  });

  route('POST /brands/:brandId/inworld-notifications/templates', async ({ desk, caller, params, body }) => {
    const saved = await changeBrand(desk, caller, 'templates', async (tx, actor) => {
      const [own] = await tx.db
        .select()
        .from(templates)
        .where(and(eq(templates.brand_id, params.brandId), eq(templates.template_type, body.template_type)));
      requireNoClash(templateRecord(params.brandId, body.template_type, own), body);
      await recordAudit(tx, actor, 'settings.template_saved', { type: body.template_type });
      return saveTemplate(tx, params.brandId, body);
    });
    return {
      success: true,
      message: 'Template saved successfully',
      template: templateRecord(params.brandId, saved.template_type, saved),
    };
  });

  route(
    'PUT /brands/:brandId/inworld-notifications/templates/:type/versions/:language',
    ({ desk, caller, params, body }) =>
      changeBrand(desk, caller, 'templates', async (tx, actor) => {
        const own = await saveTemplate(tx, params.brandId, { template_type: params.type });
        const versions = withVersion(own.versions, params.language, { im_template: body.im_template }, body);
        await saveTemplateVersions(tx, own.id, versions);
        await recordAudit(tx, actor, 'settings.template_saved', { type: params.type });
        return savedVersions(versions);
      }),
  );

  route('POST /brands/:brandId/inworld-notifications/retrieve-notecards', ({ desk, caller, params }) =>
    changeBrand(desk, caller, 'templates', (tx) => retrieveNotecards(tx, params.brandId)),
  );
}
