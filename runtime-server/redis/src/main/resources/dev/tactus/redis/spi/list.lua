-- Returns a page of rooms, each with its owner's address only if the owner lives: the open ones
-- after an id, or all before it, newest first.
local closedToo, bound, limit = unpack(ARGV)
local ids = closedToo == 'true'
  and redis.call('ZREVRANGEBYSCORE', ALL_ROOMS, '(' .. bound, '-inf', 'LIMIT', 0, limit)
  or redis.call('ZRANGEBYSCORE', OPEN_ROOMS, '(' .. bound, '+inf', 'LIMIT', 0, limit)
local rooms, lives = {}, {}
for _, id in ipairs(ids) do
  -- An error in place of the fields leaves this room out, and no other.
  local game, name, listing, node, address, created, closed = unpack(redis.pcall('HMGET', ROOM .. id,
    'game', 'name', 'listing', 'node', 'address', 'created', 'closed'))
  if game then
    if lives[node] == nil then
      lives[node] = redis.call('EXISTS', NODE .. node) == 1
    end
    rooms[#rooms + 1] = {id, game, name, listing, lives[node] and address, created, closed}
  end
end
return rooms
