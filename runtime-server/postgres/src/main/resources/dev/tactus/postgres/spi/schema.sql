-- One transaction. Nodes that start together take turns, and the later ones change nothing.
SELECT pg_advisory_xact_lock(hashtext('tactus.schema'));

DO $$ BEGIN
  -- A user who was given the schema need not have the right to make one.
  IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'tactus') THEN
    CREATE SCHEMA tactus;
  END IF;
  IF EXISTS (SELECT FROM pg_tables WHERE schemaname = 'tactus' AND tablename = 'format') THEN
    RETURN;
  END IF;

  CREATE TABLE tactus.format (version int NOT NULL);
  INSERT INTO tactus.format VALUES (1);

  -- The last number given out, as an id or an epoch. Claims take turns by locking its row.
  CREATE TABLE tactus.counter (last bigint NOT NULL);
  INSERT INTO tactus.counter VALUES (0);
  -- The highest id of a room that is no longer kept.
  CREATE TABLE tactus.removed (highest bigint NOT NULL);
  INSERT INTO tactus.removed VALUES (0);

  -- Every commit updates its rooms. Free space in each page lets it leave the indexes alone.
  CREATE TABLE tactus.rooms (
    id bigint PRIMARY KEY,
    game text NOT NULL,
    name text NOT NULL,
    listing text NOT NULL DEFAULT '',
    created_at timestamptz NOT NULL DEFAULT now(),
    closed_at timestamptz,
    account int NOT NULL DEFAULT 0,
    node text NOT NULL DEFAULT '',
    address text, -- null once it is released
    epoch bigint NOT NULL DEFAULT 0,
    last_commit bigint NOT NULL DEFAULT 0,
    last_snapshot bigint NOT NULL DEFAULT 0,
    end_mark bytea NOT NULL DEFAULT '',
    rests_since bigint,
    wakes_at bigint -- null unless it is dormant
  ) WITH (fillfactor = 40);
  CREATE UNIQUE INDEX open_rooms ON tactus.rooms (game, name) WHERE closed_at IS NULL;
  CREATE INDEX names ON tactus.rooms (game, name, id);
  CREATE INDEX awake_rooms ON tactus.rooms (id) WHERE closed_at IS NULL AND wakes_at IS NULL;
  CREATE INDEX dormant_rooms ON tactus.rooms (wakes_at) WHERE wakes_at IS NOT NULL;

  -- The index of matches and mail.
  CREATE TABLE tactus.entries (
    key text COLLATE "C" PRIMARY KEY, room bigint REFERENCES tactus.rooms ON DELETE CASCADE,
    value bytea NOT NULL);
  CREATE INDEX entries_of_rooms ON tactus.entries (room) WHERE room IS NOT NULL;

  -- A run of records under the sequence of its first. A snapshot always begins one.
  CREATE TABLE tactus.runs (
    room bigint, sequence bigint, records bytea NOT NULL, PRIMARY KEY (room, sequence));

  -- What commits leave for tidy(): a segment ended before a sequence, or, with none, a room was
  -- charged anew. No commit touches history or accounts, so none waits for tidy().
  CREATE TABLE tactus.news (
    id bigserial PRIMARY KEY, room bigint NOT NULL, ending bigint,
    at timestamptz NOT NULL DEFAULT now());
  CREATE TABLE tactus.history (
    room bigint, ending bigint, size bigint NOT NULL, finished_at timestamptz NOT NULL,
    account int NOT NULL, PRIMARY KEY (room, ending));
  CREATE INDEX ages ON tactus.history (finished_at);
  CREATE INDEX holdings ON tactus.history (account, finished_at);
  CREATE TABLE tactus.accounts (id int PRIMARY KEY, size bigint NOT NULL);
  CREATE INDEX accounts_by_size ON tactus.accounts (size);

  CREATE TABLE tactus.leases (
    node text PRIMARY KEY, renewal bigint NOT NULL, until timestamptz NOT NULL);
  CREATE TABLE tactus.addresses (
    address text PRIMARY KEY, node text NOT NULL, seen_at timestamptz NOT NULL);
  CREATE TABLE tactus.blobs (
    key text PRIMARY KEY, used_at timestamptz NOT NULL, bytes bytea NOT NULL);
END $$;

CREATE OR REPLACE FUNCTION tactus.lives(a_node text) RETURNS boolean LANGUAGE sql AS $$
  SELECT EXISTS (SELECT FROM tactus.leases WHERE node = a_node AND until > clock_timestamp())
$$;

-- A lease that had lapsed keeps saying so, until its node has looked at its other rooms.
CREATE OR REPLACE FUNCTION tactus.hold(a_node text, millis int) RETURNS void LANGUAGE sql AS $$
  INSERT INTO tactus.leases AS old
  VALUES (a_node, -1, clock_timestamp() + millis * interval '1 ms')
  ON CONFLICT (node) DO UPDATE SET until = excluded.until,
    renewal = CASE WHEN old.until > clock_timestamp() THEN old.renewal ELSE -1 END
$$;

CREATE OR REPLACE FUNCTION tactus.renew(a_node text, millis int, number bigint, blob_keys text[])
RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE before bigint;
BEGIN
  PERFORM tactus.hold(a_node, millis);
  SELECT renewal INTO before FROM tactus.leases WHERE node = a_node;
  UPDATE tactus.leases SET renewal = number WHERE node = a_node;
  UPDATE tactus.blobs SET used_at = now() WHERE key IN (
    SELECT key FROM tactus.blobs WHERE key = ANY (blob_keys) AND used_at < now() - interval '1 minute'
    FOR UPDATE SKIP LOCKED);
  RETURN before;
END $$;

-- A counter alone would repeat itself after a failover that lost the last writes.
CREATE OR REPLACE FUNCTION tactus.fresh_number(highest bigint) RETURNS bigint LANGUAGE sql AS $$
  UPDATE tactus.counter SET last = 1 + greatest(last, highest,
    (extract(epoch FROM clock_timestamp() - timestamptz '2026-01-01 UTC') * 10000)::bigint)
  RETURNING last
$$;

-- Returns no row for no such room, and else the room as it then is, whoever has it.
CREATE OR REPLACE FUNCTION tactus.claim(
  a_node text, millis int, a_game text, a_name text, creates boolean, an_address text, highest bigint)
RETURNS SETOF tactus.rooms LANGUAGE plpgsql AS $$
DECLARE room tactus.rooms;
BEGIN
  SELECT * INTO room FROM tactus.rooms WHERE game = a_game AND name = a_name AND closed_at IS NULL;
  IF NOT FOUND AND NOT creates THEN
    RETURN;
  END IF;
  IF room.address IS NULL OR room.node = a_node OR NOT tactus.lives(room.node) THEN
    PERFORM FROM tactus.counter FOR UPDATE;
    SELECT * INTO room FROM tactus.rooms
    WHERE game = a_game AND name = a_name AND closed_at IS NULL FOR UPDATE;
    IF NOT FOUND AND NOT creates THEN
      RETURN;
    ELSIF NOT FOUND THEN
      INSERT INTO tactus.rooms (id, game, name)
      VALUES (tactus.fresh_number(highest), a_game, a_name) RETURNING * INTO room;
    END IF;
    IF room.address IS NULL OR room.node = a_node OR NOT tactus.lives(room.node) THEN
      UPDATE tactus.rooms
      SET node = a_node, address = an_address, epoch = tactus.fresh_number(highest), last_commit = 0
      WHERE id = room.id RETURNING * INTO room;
      PERFORM tactus.hold(a_node, millis);
    END IF;
  END IF;
  RETURN NEXT room;
END $$;

-- Makes a claim again that was lost, and returns the end of the room's log, or else null.
CREATE OR REPLACE FUNCTION tactus.reclaim(
  a_node text, an_id bigint, an_epoch bigint, a_game text, a_name text, an_address text)
RETURNS bytea LANGUAGE plpgsql AS $$
DECLARE mark bytea;
BEGIN
  PERFORM tactus.fresh_number(an_epoch);
  INSERT INTO tactus.rooms (id, game, name)
  SELECT an_id, a_game, a_name FROM tactus.removed WHERE highest < an_id ON CONFLICT DO NOTHING;
  UPDATE tactus.rooms SET node = a_node, address = an_address, epoch = an_epoch, last_commit = 0
  WHERE id = an_id AND epoch < an_epoch AND closed_at IS NULL RETURNING end_mark INTO mark;
  RETURN mark;
END $$;

CREATE OR REPLACE FUNCTION tactus.put(a_key text, a_room bigint, a_value bytea)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF a_value IS NULL THEN
    DELETE FROM tactus.entries WHERE key = a_key;
  ELSIF a_room = 0 OR EXISTS (SELECT FROM tactus.rooms WHERE id = a_room) THEN
    INSERT INTO tactus.entries VALUES (a_key, nullif(a_room, 0), a_value)
    ON CONFLICT (key) DO UPDATE SET room = excluded.room, value = excluded.value;
  END IF;
END $$;

-- Returns for each swap whether it was made. An entry's owner is the position of its swap.
CREATE OR REPLACE FUNCTION tactus.swap(
  expected_keys text[], owners bigint[], keys text[], key_rooms bigint[], key_values bytea[])
RETURNS SETOF boolean LANGUAGE plpgsql AS $$
DECLARE made boolean;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('tactus.swap'));
  FOR place IN 1 .. cardinality(expected_keys) LOOP
    made := expected_keys[place] = ''
      OR EXISTS (SELECT FROM tactus.entries WHERE key = expected_keys[place]);
    PERFORM tactus.put(key, room, value)
    FROM unnest(owners, keys, key_rooms, key_values) AS entry (owner, key, room, value)
    WHERE made AND owner = place;
    RETURN NEXT made;
  END LOOP;
END $$;

-- Stores one node's batches, given column by column, and returns those that it did not store, each
-- with the real end of its log if the room is still the node's. A commit whose answer was lost
-- comes again, and its first attempt may even arrive later.
CREATE OR REPLACE FUNCTION tactus.append(
  a_node text, number bigint,
  ids bigint[], epochs bigint[], expected_ends bytea[], ends bytea[], snapshots bigint[],
  listings text[], accounts int[], thens text[], sinces bigint[], untils bigint[],
  run_rooms bigint[], run_sequences bigint[], run_is_snapshot boolean[], run_records bytea[],
  owners bigint[], keys text[], key_rooms bigint[], key_values bytea[])
RETURNS TABLE (rejected bigint, real_end bytea) LANGUAGE plpgsql
-- Plans are kept, and one that was made while the tables were small would read them whole.
SET enable_seqscan = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE stored_ids bigint[];
BEGIN
  WITH stored AS (
    UPDATE tactus.rooms AS room SET
      last_commit = number,
      end_mark = batch.end_mark,
      last_snapshot = greatest(batch.snapshot, room.last_snapshot),
      listing = coalesce(batch.listing, room.listing),
      account = CASE WHEN batch.account < 0 THEN room.account ELSE batch.account END,
      address = CASE WHEN batch.next = 'HOLD' THEN room.address END,
      closed_at = CASE WHEN batch.next = 'CLOSE' THEN now() END,
      rests_since = coalesce(batch.since, room.rests_since),
      wakes_at = coalesce(batch.until,
        CASE WHEN batch.end_mark = room.end_mark AND batch.next <> 'CLOSE' THEN room.wakes_at END)
    FROM unnest(ids, epochs, expected_ends, ends, snapshots, listings, accounts, thens, sinces, untils)
      AS batch (id, epoch, expected_end, end_mark, snapshot, listing, account, next, since, until)
    WHERE room.id = ANY (ids) AND room.id = batch.id AND room.node = a_node
      AND room.epoch = batch.epoch AND room.last_commit < number
      AND room.end_mark = batch.expected_end AND room.address IS NOT NULL
    RETURNING room.id, batch.account, batch.next
  ), taken AS (
    SELECT * FROM unnest(run_rooms, run_sequences, run_is_snapshot, run_records)
      AS run (room, sequence, is_snapshot, records)
    WHERE run.room IN (SELECT id FROM stored)
  ), appended AS (
    -- What lies past a log's end is no part of it, and must not fail the other rooms' batches.
    INSERT INTO tactus.runs SELECT room, sequence, records FROM taken
    ON CONFLICT (room, sequence) DO UPDATE SET records = excluded.records
  ), noted AS (
    INSERT INTO tactus.news (room, ending)
    SELECT * FROM (
      SELECT room, sequence FROM taken WHERE is_snapshot AND sequence > 0
      UNION ALL SELECT id, NULL FROM stored WHERE account >= 0
      UNION ALL SELECT id, 9223372036854775807 FROM stored WHERE next = 'CLOSE'
    ) AS found ORDER BY sequence NULLS FIRST
  )
  SELECT coalesce(array_agg(id), '{}') INTO stored_ids FROM stored;

  PERFORM tactus.put(key, room, value)
  FROM unnest(owners, keys, key_rooms, key_values) AS entry (owner, key, room, value)
  WHERE owner = ANY (stored_ids);

  IF cardinality(stored_ids) < cardinality(ids) THEN
    RETURN QUERY
    SELECT batch.id, room.end_mark FROM unnest(ids, epochs) AS batch (id, epoch)
    LEFT JOIN tactus.rooms AS room
      ON room.id = batch.id AND room.node = a_node AND room.epoch = batch.epoch
    WHERE room.id IS NULL OR (room.last_commit < number AND room.address IS NOT NULL);
  END IF;
END $$;

CREATE OR REPLACE FUNCTION tactus.book(an_account int, bytes bigint) RETURNS void LANGUAGE sql AS $$
  INSERT INTO tactus.accounts AS old VALUES (an_account, bytes)
  ON CONFLICT (id) DO UPDATE SET size = old.size + excluded.size;
  DELETE FROM tactus.accounts WHERE id = an_account AND size <= 0;
$$;

-- Removes a room's oldest segment, and returns its size.
CREATE OR REPLACE FUNCTION tactus.expire(a_room bigint) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE segment tactus.history;
BEGIN
  SELECT * INTO segment FROM tactus.history WHERE room = a_room ORDER BY ending LIMIT 1;
  DELETE FROM tactus.history WHERE room = a_room AND ending = segment.ending;
  DELETE FROM tactus.runs WHERE room = a_room AND sequence < segment.ending;
  PERFORM tactus.book(segment.account, -segment.size);
  IF segment.ending = 9223372036854775807 THEN
    DELETE FROM tactus.rooms WHERE id = a_room;
    UPDATE tactus.removed SET highest = greatest(highest, a_room);
  END IF;
  RETURN segment.size;
END $$;

-- Removes a room whole, and returns false if a living node has it.
CREATE OR REPLACE FUNCTION tactus.remove(a_room bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE found_room tactus.rooms;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('tactus.tidy'));
  SELECT * INTO found_room FROM tactus.rooms WHERE id = a_room FOR UPDATE;
  IF found_room.address IS NOT NULL AND tactus.lives(found_room.node) THEN
    RETURN false;
  END IF;
  PERFORM tactus.book(account, -size) FROM tactus.history WHERE room = a_room;
  DELETE FROM tactus.history WHERE room = a_room;
  DELETE FROM tactus.runs WHERE room = a_room;
  DELETE FROM tactus.rooms WHERE id = a_room;
  UPDATE tactus.removed SET highest = greatest(highest, a_room) WHERE found_room.id IS NOT NULL;
  RETURN true;
END $$;

-- Files the news, and removes what is past the limits. Returns whether there is more to do.
CREATE OR REPLACE FUNCTION tactus.tidy(max_age_millis bigint, max_bytes bigint)
RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
  deadline timestamptz := clock_timestamp() + interval '20 ms';
  item record;
  bytes bigint;
  total bigint;
  victim bigint;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtext('tactus.tidy')) THEN
    RETURN false;
  END IF;
  FOR item IN
    SELECT news.*, rooms.account FROM tactus.news LEFT JOIN tactus.rooms ON rooms.id = news.room
    ORDER BY news.id LIMIT 1000
  LOOP
    DELETE FROM tactus.news WHERE id = item.id;
    CONTINUE WHEN item.account IS NULL;
    IF item.ending IS NULL THEN
      PERFORM tactus.book(account, -sum(size)::bigint), tactus.book(item.account, sum(size)::bigint)
      FROM tactus.history WHERE room = item.room AND account <> item.account GROUP BY account;
      UPDATE tactus.history SET account = item.account
      WHERE room = item.room AND account <> item.account;
    ELSE
      -- PostgreSQL spends about 80 bytes on a run and 300 on a segment, besides the records.
      SELECT 300 + sum(octet_length(records) + 80) INTO bytes FROM tactus.runs
      WHERE room = item.room AND sequence < item.ending
        AND sequence >= (SELECT coalesce(max(ending), 0) FROM tactus.history WHERE room = item.room);
      IF item.ending = 9223372036854775807 THEN
        SELECT bytes + coalesce(sum(150 + 2 * length(key) + length(value)), 0) INTO bytes
        FROM tactus.entries WHERE room = item.room;
      END IF;
      INSERT INTO tactus.history
      VALUES (item.room, item.ending, coalesce(bytes, 0), item.at, item.account)
      ON CONFLICT DO NOTHING;
      PERFORM tactus.book(item.account, coalesce(bytes, 0)) WHERE FOUND;
      -- A room that closed before it stored anything.
      PERFORM tactus.expire(item.room) WHERE bytes IS NULL AND item.ending = 9223372036854775807;
    END IF;
    EXIT WHEN clock_timestamp() > deadline;
  END LOOP;

  deadline := clock_timestamp() + interval '20 ms';
  SELECT coalesce(sum(size), 0) INTO total FROM tactus.accounts;
  LOOP
    SELECT room INTO victim FROM tactus.history
    WHERE finished_at < now() - max_age_millis * interval '1 ms' ORDER BY finished_at LIMIT 1;
    IF victim IS NULL AND total > max_bytes THEN
      SELECT room INTO victim FROM tactus.history
      WHERE account = (SELECT id FROM tactus.accounts ORDER BY size DESC LIMIT 1)
      ORDER BY finished_at LIMIT 1;
    END IF;
    EXIT WHEN victim IS NULL OR clock_timestamp() > deadline;
    total := total - tactus.expire(victim);
  END LOOP;

  DELETE FROM tactus.blobs WHERE used_at < coalesce(
    (SELECT created_at FROM tactus.rooms ORDER BY id LIMIT 1), now()) - interval '1 hour';
  DELETE FROM tactus.leases WHERE until < now() - interval '1 day';
  DELETE FROM tactus.addresses WHERE seen_at < now() - interval '1 day';
  RETURN victim IS NOT NULL OR EXISTS (SELECT FROM tactus.news);
END $$;

-- Records or withdraws a node's address, and lists all. It writes only when something changes.
CREATE OR REPLACE FUNCTION tactus.nodes(a_node text, millis int, own_address text)
RETURNS TABLE (at text, alive boolean) LANGUAGE plpgsql AS $$
BEGIN
  IF own_address <> '' AND NOT EXISTS (
    SELECT FROM tactus.addresses
    WHERE address = own_address AND node = a_node AND seen_at > now() - interval '1 hour')
  THEN
    INSERT INTO tactus.addresses VALUES (own_address, a_node, now())
    ON CONFLICT (address) DO UPDATE SET node = a_node, seen_at = now();
    PERFORM tactus.hold(a_node, millis);
  END IF;
  UPDATE tactus.addresses SET node = '', seen_at = now()
  WHERE node = a_node AND address <> own_address;
  RETURN QUERY SELECT address, tactus.lives(node) FROM tactus.addresses ORDER BY address;
END $$;
