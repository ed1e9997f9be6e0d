DROP INDEX "ticket_words_search";--> statement-breakpoint
ALTER TABLE "ticket_words" ALTER COLUMN "words" TYPE tsvector
  USING regexp_replace("words"::text, '(^| )''', '\1''' || "brand_id" || ':', 'g')::tsvector;--> statement-breakpoint
ALTER TABLE "ticket_words" DROP COLUMN "brand_id";--> statement-breakpoint
-- The planner reads all the common words that it knows for every search, and needs only the commonest.
ALTER TABLE "ticket_words" ALTER COLUMN "words" SET STATISTICS 100;--> statement-breakpoint
-- Every search reads the whole pending list, and the reply that overfills it waits while it is merged.
CREATE INDEX "ticket_words_search" ON "ticket_words" USING gin ("words") WITH (gin_pending_list_limit = 128);--> statement-breakpoint
CREATE INDEX "tickets_put_away" ON "tickets" USING btree ("id") WHERE "tickets"."status" in ('archived', 'trash');--> statement-breakpoint
ANALYZE "ticket_words";
