-- Returns {key, value} for the first entries of the index in a range.
local from, before, limit = unpack(ARGV)
local keys = redis.call('ZRANGEBYLEX', KEYS_IN_ORDER, '[' .. from, '(' .. before, 'LIMIT', 0, limit)
local entries = {}
for at, key in ipairs(keys) do
  entries[at] = {key, redis.call('HGET', ENTRIES, key) or ''}
end
return entries
