-- Makes an empty room for a copy, or gives one that has closed since its old time of closing.
local id, game, name, created, closed = unpack(ARGV)
if closed ~= '' and redis.call('HEXISTS', ROOM .. id, 'closed') == 1 then
  redis.call('HSET', ROOM .. id, 'closed', closed)
elseif redis.call('EXISTS', ROOM .. id) == 0 then
  createRoom(id, game, name)
  redis.call('HSET', ROOM .. id, 'created', created, 'node', '', 'epoch', 0)
  freshNumber(id)
end
return {}
