-- Returns {} for no such room, {address} for another node's, or the room's epoch and extent.
local node, leaseMillis, game, name, create, address = unpack(ARGV)
local id = redis.call('HGET', NAMES, nameOf(game, name))
if id then
  local owner, at = unpack(redis.call('HMGET', ROOM .. id, 'node', 'address'))
  if at and owner ~= node and redis.call('EXISTS', NODE .. owner) == 1 then
    return {at}
  end
elseif create == 'true' then
  id = string.format('%d', redis.call('INCR', LAST_ID))
  redis.call('HSET', ROOM .. id, 'game', game, 'name', name, 'listing', '', 'created', nowMillis(),
    'snapshot', 0, 'last', 0, 'size', 0, 'end', '')
  redis.call('HSET', NAMES, nameOf(game, name), id)
  redis.call('ZADD', OPEN_ROOMS, id, id)
  redis.call('ZADD', ALL_ROOMS, id, id)
else
  return {}
end

local epoch = redis.call('HINCRBY', ROOM .. id, 'epoch', 1)
redis.call('HSET', ROOM .. id, 'node', node, 'address', address, 'commit', 0)
holdLease(node, leaseMillis)
return {id, epoch, unpack(redis.call('HMGET', ROOM .. id, 'snapshot', 'last', 'end'))}
