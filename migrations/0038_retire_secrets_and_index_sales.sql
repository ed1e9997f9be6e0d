DROP INDEX "sales_name_id_index";--> statement-breakpoint
CREATE INDEX "sales_name_id_sold_at_index" ON "sales" USING btree ("name_id","sold_at");--> statement-breakpoint
-- Revoking a kiosk used to leave the secret in its script able to pair again.
UPDATE "brands" SET "hud_secret" = md5(gen_random_uuid()::text || gen_random_uuid()::text)
WHERE EXISTS (
  SELECT FROM "devices"
  WHERE "devices"."brand_id" = "brands"."id" AND "kind" = 'kiosk' AND "secret_hash" IS NULL AND "revoked_at" > coalesce(
    (SELECT max("created_at") FROM "audit_entries"
      WHERE "audit_entries"."brand_id" = "brands"."id" AND "action" = 'settings.hud_secret_regenerated'),
    '-infinity'
  )
);
