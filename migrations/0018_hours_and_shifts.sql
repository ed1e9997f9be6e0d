ALTER TABLE "brands" ADD COLUMN "business_hours" jsonb;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "requeue_when_away" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "rules_stamp" text;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "away_by_shift" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "shifts" jsonb;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "shift_changes_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "replies" ADD COLUMN "rule_name" text;--> statement-breakpoint
ALTER TABLE "ticket_activity" ADD COLUMN "rule_name" text;--> statement-breakpoint
ALTER TABLE "tickets" ADD COLUMN "due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "tickets" ADD COLUMN "quiet_since" timestamp (3) with time zone;--> statement-breakpoint
-- No brand had business hours yet, so every hour counts.
UPDATE "tickets" SET
  "due_at" = CASE WHEN "status" <> 'resolved' THEN "waiting_since" + (
    SELECT "response_hours" * interval '1 hour' FROM "brands" WHERE "id" = "tickets"."brand_id"
  ) END,
  "quiet_since" = "updated_at"
WHERE "status" IN ('pending', 'open', 'in_progress', 'resolved');
