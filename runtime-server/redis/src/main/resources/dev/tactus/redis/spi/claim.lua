-- Returns {} for no such room, {address} for another node's, or the room's epoch, extent and rest.
local node, leaseMillis, game, name, create, address, highest = unpack(ARGV)
local id = redis.call('HGET', NAMES, nameOf(game, name))
if id then
  local owner, at = unpack(redis.call('HMGET', ROOM .. id, 'node', 'address'))
  if at and owner ~= node and redis.call('EXISTS', NODE .. owner) == 1 then
    return {at}
  end
elseif create == 'true' then
  id = freshNumber(highest)
  createRoom(id, game, name)
else
  return {}
end

local epoch = freshNumber(highest, redis.call('HGET', ROOM .. id, 'epoch') or 0)
redis.call('HSET', ROOM .. id, 'node', node, 'epoch', epoch, 'address', address, 'commit', 0)
holdLease(node, leaseMillis)
return {id, epoch, unpack(redis.call('HMGET', ROOM .. id, 'snapshot', 'last', 'end', 'since', 'until'))}
