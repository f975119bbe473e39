-- The keys, and what more than one script does with them.
local LAST_ID = 'tactus:last-id' -- the last number given out, as an id or an epoch
local LAST_REMOVED = 'tactus:last-removed' -- the highest id of a room that is no longer kept
local NAMES = 'tactus:names' -- hash: an open room's name to its id
local OPEN_ROOMS = 'tactus:open-rooms' -- sorted set of ids, but not of dormant rooms
local DORMANT = 'tactus:dormant' -- sorted set: ids by their rooms' deadlines
local ALL_ROOMS = 'tactus:all-rooms' -- sorted set of ids
local HISTORY = 'tactus:history' -- list of newly finished segments: "room end size time"
local FINISHED = 'tactus:finished:' -- list, by room: its entries from HISTORY, once they are sorted
local AGES = 'tactus:ages' -- sorted set: rooms by the time of their oldest finished segment
local HOLDING = 'tactus:holding:' -- sorted set, by account: the same for its rooms
local ACCOUNTS = 'tactus:accounts' -- sorted set: accounts by the size of their history
local HISTORY_SIZE = 'tactus:history-size'
local BLOBS = 'tactus:blobs' -- hash
local BLOB_USES = 'tactus:blob-uses' -- sorted set: when a living node last offered each blob
local ADDRESSES = 'tactus:addresses' -- hash: an address to "node time"
local KEYS_IN_ORDER = 'tactus:index-keys' -- sorted set: the keys of the index
local ENTRIES = 'tactus:index' -- hash
local ROOM_KEYS = 'tactus:room-keys:' -- set, by id: the keys that go with the room
local ROOM = 'tactus:room:' -- hash, by id
local LOG = 'tactus:log:' -- stream, by id
local NODE = 'tactus:node:' -- a node's lease, which expires

local function nowMillis()
  local time = redis.call('TIME')
  return time[1] .. string.format('%03d', math.floor(time[2] / 1000))
end

-- A game's name has no slash, so no two rooms' names run together.
local function nameOf(game, name)
  return game .. '/' .. name
end

-- A lease that had lapsed keeps saying so, until its node has looked at its other rooms.
local function holdLease(node, leaseMillis)
  redis.call('SET', NODE .. node, -1, 'NX')
  redis.call('PEXPIRE', NODE .. node, leaseMillis)
end

-- A counter alone would repeat itself after Redis has lost its last writes. The clock does not go
-- back with it, and neither does the highest number that the calling node has seen.
local function freshNumber(...)
  local time = redis.call('TIME')
  local SECONDS_TO_2026 = 1767225600
  local clock = (time[1] - SECONDS_TO_2026) * 10000 + math.floor(time[2] / 100)
  local number = string.format('%d', math.max(clock, redis.call('GET', LAST_ID) or 0, ...) + 1)
  redis.call('SET', LAST_ID, number)
  return number
end

local function createRoom(id, game, name)
  redis.call('HSET', ROOM .. id, 'game', game, 'name', name, 'listing', '', 'created', nowMillis(),
    'snapshot', 0, 'last', 0, 'size', 0, 'end', '')
  redis.call('HSET', NAMES, nameOf(game, name), id)
  redis.call('ZADD', OPEN_ROOMS, id, id)
  redis.call('ZADD', ALL_ROOMS, id, id)
end

-- Applies the entries of the index that begin at ARGV[at] with their count, and returns what follows.
local function applyEntries(at)
  local after = at + 1 + 3 * ARGV[at]
  for entry = at + 1, after - 1, 3 do
    local key, id, value = unpack(ARGV, entry, entry + 2)
    if value == '' then
      redis.call('ZREM', KEYS_IN_ORDER, key)
      redis.call('HDEL', ENTRIES, key)
      redis.call('SREM', ROOM_KEYS .. id, key)
    elseif id == '0' or redis.call('EXISTS', ROOM .. id) == 1 then
      redis.call('ZADD', KEYS_IN_ORDER, 0, key)
      redis.call('HSET', ENTRIES, key, string.sub(value, 2))
      if id ~= '0' then
        redis.call('SADD', ROOM_KEYS .. id, key)
      end
    end
  end
  return after
end

local function removeRoom(id)
  for _, key in ipairs(redis.call('SMEMBERS', ROOM_KEYS .. id)) do
    redis.call('ZREM', KEYS_IN_ORDER, key)
    redis.call('HDEL', ENTRIES, key)
  end
  -- Not UNLINK: a server that is full needs the memory now.
  redis.call('DEL', ROOM .. id, LOG .. id, ROOM_KEYS .. id)
  redis.call('ZREM', ALL_ROOMS, id)
  if tonumber(id) > tonumber(redis.call('GET', LAST_REMOVED) or 0) then
    redis.call('SET', LAST_REMOVED, id)
  end
end

local function accountOf(id)
  return redis.call('HGET', ROOM .. id, 'account') or '0'
end

-- Adds to an account, and files a room under it by its oldest history, or takes it out.
local function book(account, id, size, oldest)
  redis.call('ZINCRBY', ACCOUNTS, size, account)
  if oldest then
    redis.call('ZADD', HOLDING .. account, oldest, id)
  else
    redis.call('ZREM', HOLDING .. account, id)
    if redis.call('EXISTS', HOLDING .. account) == 0 then
      redis.call('ZREM', ACCOUNTS, account)
    end
  end
end

