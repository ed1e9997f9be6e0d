ALTER TABLE "devices" ADD COLUMN "secret_hash" text;--> statement-breakpoint
ALTER TABLE "terminal_marks" ADD COLUMN "inherited" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "webhooks" ADD COLUMN "previous_secret" text;--> statement-breakpoint
ALTER TABLE "webhooks" ADD COLUMN "previous_secret_until" timestamp (3) with time zone;--> statement-breakpoint
UPDATE "devices" SET "secret_hash" = encode(sha256(convert_to("brands"."hud_secret", 'UTF8')), 'hex')
FROM "brands" WHERE "brands"."id" = "devices"."brand_id" AND "devices"."revoked_at" IS NULL;
--> statement-breakpoint
-- A handover used to leave the former operator's terminal paired, crediting wallets while it paid that avatar.
UPDATE "devices" SET "revoked_at" = "last_seen_at"
WHERE "kind" = 'terminal' AND "revoked_at" IS NULL AND EXISTS (
  SELECT FROM "operator_acts" JOIN "users" ON "users"."id" = "operator_acts"."user_id"
  WHERE "users"."avatar_uuid" = "devices"."owner_uuid" AND NOT "users"."is_operator"
    AND "devices"."paired_at" < (
      SELECT max("created_at") FROM "operator_acts" WHERE "deed" LIKE '%became the operator'
    )
);
