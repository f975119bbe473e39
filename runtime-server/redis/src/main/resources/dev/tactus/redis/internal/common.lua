-- The keys, and what more than one script does with them.
local LAST_ID = 'tactus:last-id'
local NAMES = 'tactus:names' -- hash: an open room's name to its id
local OPEN_ROOMS = 'tactus:open-rooms' -- sorted set of ids
local ALL_ROOMS = 'tactus:all-rooms' -- sorted set of ids
local HISTORY = 'tactus:history' -- list of finished segments: "room end size time"
local HISTORY_SIZE = 'tactus:history-size'
local BLOBS = 'tactus:blobs' -- hash
local BLOB_USES = 'tactus:blob-uses' -- sorted set: when a living node last offered each blob
local ADDRESSES = 'tactus:addresses' -- hash: an address to "node time"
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

local function removeRoom(id)
  redis.call('UNLINK', ROOM .. id, LOG .. id)
  redis.call('ZREM', ALL_ROOMS, id)
end

