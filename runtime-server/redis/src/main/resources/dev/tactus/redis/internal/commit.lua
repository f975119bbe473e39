-- Stores one node's batches, and returns the rooms that are no longer its own.
local node, commit = ARGV[1], ARGV[2]
local refused = {}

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
    finishSegment(id, 'all', size)
  else
    removeRoom(id)
  end
end

-- Redis spends about this much on a stream's entry, besides the records.
local ENTRY_OVERHEAD = 12

local function store(at, size, last)
  local id, _, endMark, listing, after, runs = unpack(ARGV, at, at + 5)
  local room = ROOM .. id
  for run = at + 6, at + 5 + 3 * runs, 3 do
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
  if endMark == '' then
    redis.call('HSET', room, 'commit', commit)
  else
    redis.call('HSET', room, 'commit', commit, 'end', endMark, 'last', last, 'size', size)
  end
  if listing ~= '' then
    redis.call('HSET', room, 'listing', string.sub(listing, 2))
  end
  if after ~= 'HOLD' then
    redis.call('HDEL', room, 'address')
  end
  if after == 'CLOSE' then
    close(id, size)
  end
end

local at = 3
while at <= #ARGV do
  local id = ARGV[at]
  local owner, epoch, done, size, last =
    unpack(redis.call('HMGET', ROOM .. id, 'node', 'epoch', 'commit', 'size', 'last'))
  if owner ~= node or epoch ~= ARGV[at + 1] then
    refused[#refused + 1] = id
  -- A commit whose answer was lost comes again, and its first attempt may even arrive later.
  elseif tonumber(done) < tonumber(commit) then
    store(at, tonumber(size), last)
  end
  at = at + 6 + 3 * ARGV[at + 5]
end
return refused
