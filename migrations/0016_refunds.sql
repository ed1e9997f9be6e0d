CREATE TABLE "refund_boxes" (
	"device_id" integer PRIMARY KEY NOT NULL,
	"state" text DEFAULT 'no_permission' NOT NULL,
	"max_refund_l" integer DEFAULT 0 NOT NULL,
	"max_daily_l" integer DEFAULT 0 NOT NULL,
	"left_today_l" integer DEFAULT 0 NOT NULL,
	"heard" integer DEFAULT 0 NOT NULL,
	"is_caught_up" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE "refund_limits" (
	"brand_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"limit_l" integer NOT NULL,
	CONSTRAINT "refund_limits_brand_id_user_id_pk" PRIMARY KEY("brand_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"brand_id" integer NOT NULL,
	"ticket_id" integer,
	"sale_id" integer,
	"sale_mark" text NOT NULL,
	"amount_l" integer NOT NULL,
	"counted_l" integer DEFAULT 0 NOT NULL,
	"method" text NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"transaction_id" text,
	"requested_by" integer,
	"decided_by" integer,
	"is_within_limit" boolean DEFAULT false NOT NULL,
	"box_id" integer,
	"box_run" uuid,
	"given_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "refund_boxes" ADD CONSTRAINT "refund_boxes_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refund_limits" ADD CONSTRAINT "refund_limits_member_fk" FOREIGN KEY ("brand_id","user_id") REFERENCES "public"."members"("brand_id","user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_ticket_id_tickets_id_fk" FOREIGN KEY ("ticket_id") REFERENCES "public"."tickets"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_sale_id_sales_id_fk" FOREIGN KEY ("sale_id") REFERENCES "public"."sales"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_requested_by_users_id_fk" FOREIGN KEY ("requested_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_decided_by_users_id_fk" FOREIGN KEY ("decided_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_box_id_devices_id_fk" FOREIGN KEY ("box_id") REFERENCES "public"."devices"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "refunds_brand_id_created_at_index" ON "refunds" USING btree ("brand_id","created_at");--> statement-breakpoint
CREATE INDEX "refunds_brand_id_status_index" ON "refunds" USING btree ("brand_id","status");--> statement-breakpoint
CREATE INDEX "refunds_ticket_id_index" ON "refunds" USING btree ("ticket_id");--> statement-breakpoint
CREATE INDEX "refunds_sale_id_index" ON "refunds" USING btree ("sale_id");--> statement-breakpoint
CREATE INDEX "refunds_being_paid" ON "refunds" USING btree ("given_at") WHERE "refunds"."status" = 'paying';