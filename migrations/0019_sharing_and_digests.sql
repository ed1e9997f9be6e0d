ALTER TABLE "brands" ADD COLUMN "representatives_read_all" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "mentions_give_access" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "im_digest_hours" integer;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "awaits_digest" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "saved_replies" ADD COLUMN "user_id" integer;--> statement-breakpoint
ALTER TABLE "ticket_counts" ADD COLUMN "shared_with" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "tickets" ADD COLUMN "shared_with" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "saved_replies" ADD CONSTRAINT "saved_replies_member" FOREIGN KEY ("brand_id","user_id") REFERENCES "public"."members"("brand_id","user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notifications_for_digest" ON "notifications" USING btree ("user_id","created_at") WHERE "notifications"."awaits_digest";--> statement-breakpoint
CREATE INDEX "tickets_shared" ON "tickets" USING btree ("brand_id","updated_at","id") WHERE "tickets"."shared_with" <> '{}';--> statement-breakpoint
-- Who may read a ticket is now part of the state that it is counted in.
CREATE OR REPLACE FUNCTION add_to_count(ticket tickets, change integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  waiting boolean := nullif(ticket.waiting_since IS NOT NULL, false);
  snoozed boolean := nullif(ticket.snoozed_until IS NOT NULL, false);
BEGIN
  UPDATE ticket_counts SET amount = amount + change WHERE id = (
    SELECT id FROM ticket_counts
    WHERE brand_id = ticket.brand_id AND status = ticket.status AND priority = ticket.priority
      AND is_unread = ticket.is_unread AND assigned_to IS NOT DISTINCT FROM ticket.assigned_to
      AND shared_with = ticket.shared_with
      AND waiting_since IS NOT DISTINCT FROM waiting AND snoozed_until IS NOT DISTINCT FROM snoozed
    LIMIT 1 FOR UPDATE SKIP LOCKED
  );
  IF NOT FOUND THEN
    INSERT INTO ticket_counts (brand_id, status, assigned_to, shared_with, priority, is_unread, waiting_since, snoozed_until, amount)
    VALUES (ticket.brand_id, ticket.status, ticket.assigned_to, ticket.shared_with, ticket.priority, ticket.is_unread, waiting, snoozed, change);
  END IF;
END;
$$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER count_changed_ticket AFTER UPDATE ON tickets FOR EACH ROW
  WHEN (
    (OLD.brand_id, OLD.status, OLD.assigned_to, OLD.shared_with, OLD.priority, OLD.is_unread, OLD.waiting_since IS NULL, OLD.snoozed_until IS NULL)
    IS DISTINCT FROM
    (NEW.brand_id, NEW.status, NEW.assigned_to, NEW.shared_with, NEW.priority, NEW.is_unread, NEW.waiting_since IS NULL, NEW.snoozed_until IS NULL)
  )
  EXECUTE FUNCTION count_changed_ticket();
--> statement-breakpoint
CREATE OR REPLACE FUNCTION count_tickets() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM add_to_count(ROW(batch.*)::tickets, CASE TG_OP WHEN 'INSERT' THEN amount ELSE -amount END)
  FROM batch JOIN (
    SELECT min(id) AS id, count(*)::integer AS amount FROM batch
    GROUP BY brand_id, status, assigned_to, shared_with, priority, is_unread, waiting_since IS NULL, snoozed_until IS NULL
  ) states USING (id);
  RETURN NULL;
END;
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION recount_tickets() RETURNS void LANGUAGE sql AS $$
  DELETE FROM ticket_counts;
  INSERT INTO ticket_counts (brand_id, status, assigned_to, shared_with, priority, is_unread, waiting_since, snoozed_until, amount)
  SELECT brand_id, status, assigned_to, shared_with, priority, is_unread, nullif(waiting_since IS NOT NULL, false),
    nullif(snoozed_until IS NOT NULL, false), count(*)
  FROM tickets GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;
$$;
