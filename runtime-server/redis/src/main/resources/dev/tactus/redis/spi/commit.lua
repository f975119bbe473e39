-- Stores one node's batches, and returns {id, why, detail} for each that it did not store: the room
-- is 'taken', its log 'ends' elsewhere than the node expects, or a command 'failed' on its keys.
local node, commit = ARGV[1], ARGV[2]
local refused = {}

-- Redis spends about this much on a stream's entry and on a room, besides the records.
local ENTRY_OVERHEAD, ROOM_OVERHEAD = 12, 1000

local function finishSegment(id, ending, size)
  redis.call('RPUSH', HISTORY, string.format('%s %s %d %s', id, ending, size, nowMillis()))
  redis.call('INCRBY', HISTORY_SIZE, size)
end

local function close(id, size)
  local game, name = unpack(redis.call('HMGET', ROOM .. id, 'game', 'name'))
  redis.call('HDEL', NAMES, nameOf(game, name))
  redis.call('ZREM', OPEN_ROOMS, id)
  redis.call('HSET', ROOM .. id, 'closed', nowMillis())
  if size > 0 then
    finishSegment(id, 'all', size + ROOM_OVERHEAD)
  else
    removeRoom(id)
  end
end

local function charge(id, account)
  local before, oldest = accountOf(id), redis.call('ZSCORE', AGES, id)
  redis.call('HSET', ROOM .. id, 'account', account)
  if oldest and account ~= before then
    local held = redis.call('HGET', ROOM .. id, 'held')
    book(before, id, 0 - held, false)
    book(account, id, held, oldest)
  end
end

local function setRest(id, since, ending)
  if since ~= '' then
    redis.call('HSET', ROOM .. id, 'since', since, 'until', ending)
    redis.call('ZADD', DORMANT, ending, id)
    redis.call('ZREM', OPEN_ROOMS, id)
  else
    redis.call('HDEL', ROOM .. id, 'since', 'until')
    redis.call('ZREM', DORMANT, id)
    redis.call('ZADD', OPEN_ROOMS, id, id)
  end
end

local FIELDS = 11

-- After a batch's fields come its runs, and then its entries.
local function entriesAt(at)
  return at + FIELDS + 3 * ARGV[at + FIELDS - 1]
end

local function store(at, size, last, dormant)
  local id, _, _, endMark, listing, account, after, since, ending, entryBytes, runs =
    unpack(ARGV, at, at + FIELDS - 1)
  local room = ROOM .. id
  for run = at + FIELDS, at + FIELDS - 1 + 3 * runs, 3 do
    local kind, records = ARGV[run + 1], ARGV[run + 2]
    last = ARGV[run]
    redis.call('XADD', LOG .. id, last .. '-1', kind, records)
    if kind == 's' then
      if size > 0 then
        finishSegment(id, last, size)
      end
      size = 0
      redis.call('HSET', room, 'snapshot', last)
    end
    size = size + #records + ENTRY_OVERHEAD
  end
  size = size + entryBytes
  applyEntries(entriesAt(at))
  if since ~= '' or (dormant and (endMark ~= '' or after == 'CLOSE')) then
    setRest(id, since, ending)
  end
  if endMark == '' then
    redis.call('HSET', room, 'commit', commit)
  else
    redis.call('HSET', room, 'commit', commit, 'end', endMark, 'last', last, 'size', size)
  end
  if listing ~= '' then
    redis.call('HSET', room, 'listing', string.sub(listing, 2))
  end
  if account ~= '' then
    charge(id, account)
  end
  if after ~= 'HOLD' then
    redis.call('HDEL', room, 'address')
  end
  if after == 'CLOSE' then
    close(id, size)
  end
end

local function attempt(at)
  local id, epoch, expectedEnd = unpack(ARGV, at, at + 2)
  local owner, ownersEpoch, done, size, last, realEnd, dormant = unpack(redis.call('HMGET',
    ROOM .. id, 'node', 'epoch', 'commit', 'size', 'last', 'end', 'since'))
  if owner ~= node or ownersEpoch ~= epoch then
    return {id, 'taken', ''}
  -- A commit whose answer was lost comes again, and its first attempt may even arrive later.
  elseif tonumber(done) >= tonumber(commit) then
    return nil
  elseif realEnd ~= expectedEnd then
    return {id, 'ends', realEnd or ''}
  end
  store(at, tonumber(size), last, dormant)
end

-- What a room's own keys can cause. Anything else, such as a full server, fails every room alike.
local function isFaultOfTheRoom(message)
  return message:find('WRONGTYPE') or message:find('XADD is equal or smaller')
    or message:find('attempt to ')
end

local at = 3
while at <= #ARGV do
  local ran, outcome = pcall(attempt, at)
  if not ran then
    local message = type(outcome) == 'table' and outcome.err or outcome
    if not isFaultOfTheRoom(message) then
      return redis.error_reply(message)
    end
    redis.pcall('HDEL', ROOM .. ARGV[at], 'address')
    outcome = {ARGV[at], 'failed', message}
  end
  refused[#refused + 1] = outcome
  at = entriesAt(at) + 1 + 3 * ARGV[entriesAt(at)]
end
return refused
