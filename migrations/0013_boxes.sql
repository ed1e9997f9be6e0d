ALTER TABLE "devices" ADD COLUMN "issued_to" uuid;--> statement-breakpoint
ALTER TABLE "pairing_codes" ADD COLUMN "brand_id" integer;--> statement-breakpoint
ALTER TABLE "pairing_codes" ADD COLUMN "issued_to" uuid;--> statement-breakpoint
ALTER TABLE "pairing_codes" ADD CONSTRAINT "pairing_codes_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE cascade ON UPDATE no action;