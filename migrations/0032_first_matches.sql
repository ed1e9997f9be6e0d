-- Up to `room` tickets that hold the words. The index gathers every match before it yields one, so for a common word
-- it is quicker to read the table until there are enough. The planner's statistics cannot tell which words those
-- are, and planning costs as much as a rare word's look-up, so a sample decides. The two ways cost the same at a share
-- of about 28 / sqrt(rows), which is 14 matches in a sample of sqrt(rows) / 2.
-- Each reading begins at the table's start, which so stays in memory, and never wraps around its end.
CREATE FUNCTION first_matches(query tsquery, room integer) RETURNS integer[] LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET synchronize_seqscans = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  sample integer := (SELECT sqrt(greatest(reltuples, 0)) / 2 FROM pg_class WHERE oid = 'ticket_words'::regclass);
  ids integer[];
BEGIN
  IF (SELECT count(*) FROM (SELECT words FROM ticket_words LIMIT sample) first WHERE words @@ query) >= 14 THEN
    -- It gives up where the rest of the table is unlike its start, as when other brands fill it.
    ids := ARRAY(SELECT ticket_id FROM (SELECT ticket_id, words FROM ticket_words LIMIT sample::bigint * room / 8) first
      WHERE words @@ query LIMIT room);
    IF cardinality(ids) = room THEN RETURN ids; END IF;
  END IF;
  RETURN ARRAY(SELECT ticket_id FROM ticket_words WHERE words @@ query LIMIT room);
END $$;
