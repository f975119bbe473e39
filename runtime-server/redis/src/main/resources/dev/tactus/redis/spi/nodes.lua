-- Records or withdraws a node's address, and returns {address, 1 if it lives} for every node.
-- It writes only when something changes, since each write waits for the disk.
local node, leaseMillis, ownAddress = unpack(ARGV)
local now = nowMillis()
local HOUR_MILLIS = 3600000

if ownAddress ~= '' then
  local owner, time = string.match(redis.call('HGET', ADDRESSES, ownAddress) or '', '(%S+) (%S+)')
  if owner ~= node or now - time > HOUR_MILLIS then
    redis.call('HSET', ADDRESSES, ownAddress, node .. ' ' .. now)
    holdLease(node, leaseMillis)
  end
end

local nodes, entries = {}, redis.call('HGETALL', ADDRESSES)
for at = 1, #entries, 2 do
  local address = entries[at]
  local owner, time = string.match(entries[at + 1], '(%S+) (%S+)')
  if owner == node and address ~= ownAddress then
    owner = 'withdrawn'
    redis.call('HSET', ADDRESSES, address, owner .. ' ' .. now)
  end
  if now - time > 24 * HOUR_MILLIS then
    redis.call('HDEL', ADDRESSES, address)
  else
    nodes[#nodes + 1] = {address, redis.call('EXISTS', NODE .. owner)}
  end
end
return nodes
