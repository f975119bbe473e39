-- Renews a node's lease and its blobs. Returns the number of the renewal before, or -1.
local node, leaseMillis, number = ARGV[1], ARGV[2], ARGV[3]
local before = redis.call('SET', NODE .. node, number, 'PX', leaseMillis, 'GET')
for at = 4, #ARGV do
  redis.call('ZADD', BLOB_USES, nowMillis(), ARGV[at])
end
return {before or -1}
