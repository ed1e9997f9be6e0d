-- Adds to one row of a state that no other transaction holds, or else starts another.
CREATE FUNCTION add_to_count(ticket tickets, change integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  waiting boolean := nullif(ticket.waiting_since IS NOT NULL, false);
  snoozed boolean := nullif(ticket.snoozed_until IS NOT NULL, false);
BEGIN
  UPDATE ticket_counts SET amount = amount + change WHERE id = (
    SELECT id FROM ticket_counts
    WHERE brand_id = ticket.brand_id AND status = ticket.status AND priority = ticket.priority
      AND is_unread = ticket.is_unread AND assigned_to IS NOT DISTINCT FROM ticket.assigned_to
      AND waiting_since IS NOT DISTINCT FROM waiting AND snoozed_until IS NOT DISTINCT FROM snoozed
    LIMIT 1 FOR UPDATE SKIP LOCKED
  );
  IF NOT FOUND THEN
    INSERT INTO ticket_counts (brand_id, status, assigned_to, priority, is_unread, waiting_since, snoozed_until, amount)
    VALUES (ticket.brand_id, ticket.status, ticket.assigned_to, ticket.priority, ticket.is_unread, waiting, snoozed, change);
  END IF;
END;
$$;
--> statement-breakpoint
CREATE FUNCTION count_changed_ticket() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM add_to_count(OLD, -1), add_to_count(NEW, 1);
  RETURN NULL;
END;
$$;
--> statement-breakpoint
CREATE TRIGGER count_changed_ticket AFTER UPDATE ON tickets FOR EACH ROW
  WHEN (
    (OLD.brand_id, OLD.status, OLD.assigned_to, OLD.priority, OLD.is_unread, OLD.waiting_since IS NULL, OLD.snoozed_until IS NULL)
    IS DISTINCT FROM
    (NEW.brand_id, NEW.status, NEW.assigned_to, NEW.priority, NEW.is_unread, NEW.waiting_since IS NULL, NEW.snoozed_until IS NULL)
  )
  EXECUTE FUNCTION count_changed_ticket();
--> statement-breakpoint
-- By state and not by row, because a purge deletes a whole brand in one statement, and each change to a counter is
-- slower than the last within a transaction.
CREATE FUNCTION count_tickets() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM add_to_count(ROW(batch.*)::tickets, CASE TG_OP WHEN 'INSERT' THEN amount ELSE -amount END)
  FROM batch JOIN (
    SELECT min(id) AS id, count(*)::integer AS amount FROM batch
    GROUP BY brand_id, status, assigned_to, priority, is_unread, waiting_since IS NULL, snoozed_until IS NULL
  ) states USING (id);
  RETURN NULL;
END;
$$;
--> statement-breakpoint
CREATE TRIGGER count_new_tickets AFTER INSERT ON tickets REFERENCING NEW TABLE AS batch
  FOR EACH STATEMENT EXECUTE FUNCTION count_tickets();
--> statement-breakpoint
CREATE TRIGGER count_deleted_tickets AFTER DELETE ON tickets REFERENCING OLD TABLE AS batch
  FOR EACH STATEMENT EXECUTE FUNCTION count_tickets();
--> statement-breakpoint
-- Every search reads the whole of this list, and the reply that overfills it waits while it is merged.
ALTER INDEX ticket_words_search SET (gin_pending_list_limit = 512);
--> statement-breakpoint
-- For tickets that were stored while the triggers were absent or off.
CREATE FUNCTION recount_tickets() RETURNS void LANGUAGE sql AS $$
  DELETE FROM ticket_counts;
  INSERT INTO ticket_counts (brand_id, status, assigned_to, priority, is_unread, waiting_since, snoozed_until, amount)
  SELECT brand_id, status, assigned_to, priority, is_unread, nullif(waiting_since IS NOT NULL, false),
    nullif(snoozed_until IS NOT NULL, false), count(*)
  FROM tickets GROUP BY 1, 2, 3, 4, 5, 6, 7;
$$;
--> statement-breakpoint
SELECT recount_tickets();
