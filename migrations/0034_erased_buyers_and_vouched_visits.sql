ALTER TABLE "strangers" ADD COLUMN "is_earned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buyers" ADD COLUMN "erased_marks" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "buyers" ADD COLUMN "erased_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "sales" ADD COLUMN "reference_mark" text;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "awaits_limit" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "vouched_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "buyers_erased" ON "buyers" USING btree ("brand_id") WHERE "buyers"."erased_at" is not null;--> statement-breakpoint
CREATE INDEX "sale_notices_of_erased" ON "sale_notices" USING btree ("id") WHERE "sale_notices"."state" = 'erased';--> statement-breakpoint
CREATE INDEX "customers_by_coming" ON "customers" USING btree ("brand_id","came_at") WHERE "customers"."came_at" is not null;