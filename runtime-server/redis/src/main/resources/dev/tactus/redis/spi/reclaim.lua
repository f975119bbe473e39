-- Makes a claim again that Redis has lost, unless the room was claimed, closed or named since.
-- Returns {} or {the end of the room's log}.
local node, id, epoch, game, name, address = unpack(ARGV)
local named = redis.call('HGET', NAMES, nameOf(game, name))
if named then
  if named ~= id or tonumber(redis.call('HGET', ROOM .. id, 'epoch')) >= tonumber(epoch) then
    return {}
  end
elseif redis.call('EXISTS', ROOM .. id) == 1
  or tonumber(id) <= tonumber(redis.call('GET', LAST_REMOVED) or 0) then
  return {}
else
  createRoom(id, game, name)
end
freshNumber(epoch)
redis.call('HSET', ROOM .. id, 'node', node, 'epoch', epoch, 'address', address, 'commit', 0)
return {redis.call('HGET', ROOM .. id, 'end')}
