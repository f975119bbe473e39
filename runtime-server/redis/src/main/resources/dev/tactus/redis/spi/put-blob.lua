redis.call('HSET', BLOBS, ARGV[1], ARGV[2])
redis.call('ZADD', BLOB_USES, nowMillis(), ARGV[1])
return {}
