CREATE TABLE "avatar_batches" (
	"account_uuid" uuid NOT NULL,
	"messages" integer NOT NULL,
	"handed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "heard_messages" (
	"account_uuid" uuid NOT NULL,
	"id" uuid NOT NULL,
	"heard_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "heard_messages_account_uuid_id_pk" PRIMARY KEY("account_uuid","id")
);
--> statement-breakpoint
CREATE TABLE "store_avatars" (
	"device_id" integer PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"is_logged_in" boolean NOT NULL,
	"problem" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_store_avatars" (
	"uuid" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"memory" text,
	"holdings" jsonb
);
--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "im_tickets_enabled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "web_sign_in_enabled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "has_store_avatar" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "for_avatar" jsonb;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "avatar_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "last_im" jsonb;--> statement-breakpoint
ALTER TABLE "store_avatars" ADD CONSTRAINT "store_avatars_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "avatar_batches_account_uuid_handed_at_index" ON "avatar_batches" USING btree ("account_uuid","handed_at");--> statement-breakpoint
CREATE INDEX "heard_messages_heard_at_index" ON "heard_messages" USING btree ("heard_at");