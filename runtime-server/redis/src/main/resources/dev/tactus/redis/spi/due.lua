-- Returns {game, name} for a page of the dormant rooms whose deadlines have come.
local now, skip, limit = unpack(ARGV)
local rooms = {}
for _, id in ipairs(redis.call('ZRANGEBYSCORE', DORMANT, '-inf', now, 'LIMIT', skip, limit)) do
  local game, name = unpack(redis.pcall('HMGET', ROOM .. id, 'game', 'name'))
  rooms[#rooms + 1] = {game or '', name or ''}
end
return rooms
