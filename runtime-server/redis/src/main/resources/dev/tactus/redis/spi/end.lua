-- Returns where a room's log ends, or {} if the room is not kept.
local found = redis.call('HMGET', ROOM .. ARGV[1], 'last', 'end')
return found[1] and found or {}
