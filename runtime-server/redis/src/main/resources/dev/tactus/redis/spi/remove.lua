-- Removes a room whole, and returns {1}, or {0} if a living node has it.
local id = ARGV[1]
local game, name, node, address, closed, held =
  unpack(redis.call('HMGET', ROOM .. id, 'game', 'name', 'node', 'address', 'closed', 'held'))
if not game then
  return {1}
elseif address and redis.call('EXISTS', NODE .. node) == 1 then
  return {0}
end
if not closed then
  redis.call('HDEL', NAMES, nameOf(game, name))
end
for _, set in ipairs({OPEN_ROOMS, DORMANT, AGES}) do
  redis.call('ZREM', set, id)
end
-- History that is not sorted yet stays counted until it expires, like that of any room that is gone.
if held then
  book(accountOf(id), id, 0 - held, false)
  redis.call('DECRBY', HISTORY_SIZE, held)
  redis.call('DEL', FINISHED .. id)
end
removeRoom(id)
return {1}
