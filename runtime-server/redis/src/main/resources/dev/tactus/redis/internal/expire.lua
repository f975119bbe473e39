-- Removes some of the oldest history, if any is past the limits, and blobs that no room is old
-- enough to need. It begins with commands that free memory, which a full server still allows.
local now = tonumber(nowMillis())
local oldestKept, maxSize = now - ARGV[1], tonumber(ARGV[2])
local MAX_REMOVALS = 200
local BLOB_GRACE_MILLIS = 3600000

for _ = 1, MAX_REMOVALS do
  local oldest = redis.call('LINDEX', HISTORY, 0)
  if not oldest then
    break
  end
  local id, ending, size, time = string.match(oldest, '(%S+) (%S+) (%S+) (%S+)')
  if tonumber(time) >= oldestKept and tonumber(redis.call('GET', HISTORY_SIZE)) <= maxSize then
    break
  end
  redis.call('LPOP', HISTORY)
  redis.call('DECRBY', HISTORY_SIZE, size)
  if ending == 'all' then
    removeRoom(id)
  else
    redis.call('XTRIM', LOG .. id, 'MINID', ending)
  end
end

local oldestRoom = redis.call('ZRANGE', ALL_ROOMS, 0, 0)[1]
local neededSince = oldestRoom and redis.call('HGET', ROOM .. oldestRoom, 'created') or now
for _, key in ipairs(redis.call('ZRANGEBYSCORE', BLOB_USES, 0, neededSince - BLOB_GRACE_MILLIS)) do
  redis.call('HDEL', BLOBS, key)
  redis.call('ZREM', BLOB_USES, key)
end
return {}
