-- Keeps ticket_facts in step with tickets. Each change writes that ticket's one row, and locks nothing else.
CREATE FUNCTION seconds_between(since timestamptz, until timestamptz) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN until < since THEN 0 ELSE round(date_part('epoch', until - since))::integer END
$$;
--> statement-breakpoint
CREATE FUNCTION keep_ticket_facts() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  fact ticket_facts;
BEGIN
  IF TG_OP = 'UPDATE' THEN
    SELECT * INTO fact FROM ticket_facts WHERE ticket_id = NEW.id;
  END IF;

  IF fact.responder_id IS NULL AND NEW.answered_by IS NOT NULL THEN
    SELECT user_id, seconds_between(NEW.created_at, created_at) INTO fact.responder_id, fact.response_seconds
    FROM replies WHERE ticket_id = NEW.id AND user_id IS NOT NULL AND NOT is_internal
    ORDER BY created_at, id LIMIT 1;
    -- A reply is stored after the change that it causes.
    IF NOT FOUND THEN
      fact.responder_id := NEW.answered_by;
      fact.response_seconds := seconds_between(NEW.created_at, NEW.updated_at);
    END IF;
  END IF;

  IF NEW.status IN ('pending', 'open', 'in_progress') THEN
    fact.resolved_at := NULL;
    fact.resolver_id := NULL;
  ELSIF NEW.status <> 'trash' AND fact.resolved_at IS NULL THEN
    fact.resolved_at := NEW.updated_at;
    fact.resolver_id := coalesce(NEW.answered_by, NEW.assigned_to);
  END IF;

  INSERT INTO ticket_facts (ticket_id, brand_id, created_at, resolved_at, response_seconds, resolution_seconds,
    responder_id, resolver_id, counts, tags)
  VALUES (NEW.id, NEW.brand_id, NEW.created_at, fact.resolved_at, fact.response_seconds,
    seconds_between(NEW.created_at, fact.resolved_at), fact.responder_id, fact.resolver_id,
    NEW.status <> 'trash' AND NEW.merged_into IS NULL, to_json(NEW.tags)::text)
  ON CONFLICT (ticket_id) DO UPDATE SET
    resolved_at = excluded.resolved_at, response_seconds = excluded.response_seconds,
    resolution_seconds = excluded.resolution_seconds, responder_id = excluded.responder_id,
    resolver_id = excluded.resolver_id, counts = excluded.counts, tags = excluded.tags;
  RETURN NULL;
END;
$$;
--> statement-breakpoint
CREATE TRIGGER facts_of_new_ticket AFTER INSERT ON tickets FOR EACH ROW EXECUTE FUNCTION keep_ticket_facts();
--> statement-breakpoint
-- Most replies change none of this, and so cost nothing.
CREATE TRIGGER facts_of_changed_ticket AFTER UPDATE ON tickets FOR EACH ROW
  WHEN (
    (OLD.answered_by IS NULL AND NEW.answered_by IS NOT NULL)
    OR (OLD.status <> NEW.status
      AND NOT (OLD.status IN ('pending', 'open', 'in_progress') AND NEW.status IN ('pending', 'open', 'in_progress')))
    OR OLD.tags <> NEW.tags
    OR (OLD.merged_into IS NULL AND NEW.merged_into IS NOT NULL)
  )
  EXECUTE FUNCTION keep_ticket_facts();
--> statement-breakpoint
-- For tickets that were stored while the triggers were absent or off.
CREATE FUNCTION rebuild_ticket_facts() RETURNS void LANGUAGE sql AS $$
  DELETE FROM ticket_facts;
  INSERT INTO ticket_facts (ticket_id, brand_id, created_at, resolved_at, response_seconds, resolution_seconds,
    responder_id, resolver_id, counts, tags)
  SELECT t.id, t.brand_id, t.created_at, resolution.at, seconds_between(t.created_at, answer.created_at),
    seconds_between(t.created_at, resolution.at), answer.user_id,
    CASE WHEN resolution.at IS NOT NULL THEN coalesce(t.answered_by, t.assigned_to) END,
    t.status <> 'trash' AND t.merged_into IS NULL, to_json(t.tags)::text
  FROM tickets t
  LEFT JOIN (
    SELECT DISTINCT ON (ticket_id) ticket_id, user_id, created_at FROM replies
    WHERE user_id IS NOT NULL AND NOT is_internal ORDER BY ticket_id, created_at, id
  ) answer ON answer.ticket_id = t.id
  LEFT JOIN (
    SELECT ticket_id, max(created_at) AS at FROM ticket_activity
    WHERE kind = 'status' AND from_value IN ('pending', 'open', 'in_progress') AND to_value IN ('resolved', 'closed')
    GROUP BY ticket_id
  ) finish ON finish.ticket_id = t.id
  CROSS JOIN LATERAL (
    SELECT CASE
      WHEN t.status = 'trash' THEN finish.at
      WHEN t.status IN ('resolved', 'closed', 'archived') THEN coalesce(finish.at, t.updated_at)
    END AS at
  ) resolution
  ORDER BY t.created_at;
$$;
--> statement-breakpoint
SELECT rebuild_ticket_facts();
