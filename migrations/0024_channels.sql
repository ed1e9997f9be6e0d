ALTER TABLE "customer_links" ADD COLUMN "channel" text DEFAULT 'web' NOT NULL;--> statement-breakpoint
ALTER TABLE "customer_sessions" ADD COLUMN "channel" text DEFAULT 'web' NOT NULL;--> statement-breakpoint
ALTER TABLE "tickets" ADD COLUMN "channel" text DEFAULT 'kiosk' NOT NULL;--> statement-breakpoint
UPDATE "customer_links" SET "channel" = 'kiosk' WHERE "vouched_by" = 'kiosk';--> statement-breakpoint
UPDATE "customer_sessions" SET "channel" = 'kiosk' WHERE "vouched_by" = 'kiosk';--> statement-breakpoint
UPDATE "tickets" SET "channel" = 'staff' WHERE "created_by" IS NOT NULL;--> statement-breakpoint
-- Earlier tickets took the first default without being written again. Whether one came by a HUD was never recorded.
ALTER TABLE "tickets" ALTER COLUMN "channel" SET DEFAULT 'web';
