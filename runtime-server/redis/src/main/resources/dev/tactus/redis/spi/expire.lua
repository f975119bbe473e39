-- Removes some history, if any is past the limits, and blobs that no room is old enough to need.
-- A full server allows a script's writes if its first one frees memory, as LPOP does.
-- Returns {how many segments it removed, 1 if there is more to do}.
local now = tonumber(nowMillis())
local oldestKept, maxSize = now - ARGV[1], tonumber(ARGV[2])
local MAX_STEPS = 200
local BLOB_GRACE_MILLIS = 3600000

local function historySize()
  return tonumber(redis.call('GET', HISTORY_SIZE) or 0)
end

local function parse(entry)
  return string.match(entry, '(%S+) (%S+) (%S+) (%S+)')
end

local function sort(entry)
  local id, _, size, time = parse(entry)
  redis.call('RPUSH', FINISHED .. id, entry)
  redis.call('HINCRBY', ROOM .. id, 'held', size)
  redis.call('ZADD', AGES, 'NX', time, id)
  book(accountOf(id), id, size, redis.call('ZSCORE', AGES, id))
end

local function removeOldestSegment(id, account)
  local entry = redis.call('LPOP', FINISHED .. id)
  local _, ending, size = parse(entry or '0 0 0 0')
  local following = redis.call('LINDEX', FINISHED .. id, 0)
  local oldest = following and select(4, parse(following))
  if oldest then
    redis.call('ZADD', AGES, oldest, id)
  else
    redis.call('ZREM', AGES, id)
  end
  book(account, id, 0 - size, oldest)
  redis.call('DECRBY', HISTORY_SIZE, size)
  if ending == 'all' or redis.call('HEXISTS', ROOM .. id, 'game') == 0 then
    removeRoom(id)
  else
    redis.call('HINCRBY', ROOM .. id, 'held', 0 - size)
    redis.pcall('XTRIM', LOG .. id, 'MINID', ending)
  end
end

-- With no size given, the server is full, and a sixteenth goes.
maxSize = maxSize or historySize() * 15 / 16

local sorted, removed = 0, 0
while sorted < MAX_STEPS do
  local entry = redis.call('LPOP', HISTORY)
  if not entry then
    break
  end
  sort(entry)
  sorted = sorted + 1
end
while removed < MAX_STEPS do
  local id, time = unpack(redis.call('ZRANGE', AGES, 0, 0, 'WITHSCORES'))
  local largest = redis.call('ZRANGE', ACCOUNTS, -1, -1)[1]
  if id and tonumber(time) < oldestKept then
    removeOldestSegment(id, accountOf(id))
  elseif largest and historySize() > maxSize then
    removeOldestSegment(redis.call('ZRANGE', HOLDING .. largest, 0, 0)[1], largest)
  else
    break
  end
  removed = removed + 1
end

local oldestRoom = redis.call('ZRANGE', ALL_ROOMS, 0, 0)[1]
local neededSince = oldestRoom and redis.call('HGET', ROOM .. oldestRoom, 'created') or now
for _, key in ipairs(redis.call('ZRANGEBYSCORE', BLOB_USES, 0, neededSince - BLOB_GRACE_MILLIS)) do
  redis.call('HDEL', BLOBS, key)
  redis.call('ZREM', BLOB_USES, key)
end
return {removed, math.max(sorted, removed) == MAX_STEPS and 1 or 0}
