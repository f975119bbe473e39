-- Returns a page of rooms, each with its owner's address only if the owner lives.
local closedToo, after, limit = unpack(ARGV)
local ids = redis.call('ZRANGEBYSCORE', closedToo == 'true' and ALL_ROOMS or OPEN_ROOMS,
  '(' .. after, '+inf', 'LIMIT', 0, limit)
local rooms, lives = {}, {}
for _, id in ipairs(ids) do
  local game, name, listing, node, address, created, closed = unpack(redis.call('HMGET', ROOM .. id,
    'game', 'name', 'listing', 'node', 'address', 'created', 'closed'))
  if game then
    if lives[node] == nil then
      lives[node] = redis.call('EXISTS', NODE .. node) == 1
    end
    rooms[#rooms + 1] = {id, game, name, listing, lives[node] and address, created, closed}
  end
end
return rooms
