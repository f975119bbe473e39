-- Returns those of a node's rooms, given as ids and epochs, that are no longer its own.
local taken = {}
for at = 2, #ARGV, 2 do
  local owner, epoch = unpack(redis.call('HMGET', ROOM .. ARGV[at], 'node', 'epoch'))
  if owner ~= ARGV[1] or epoch ~= ARGV[at + 1] then
    taken[#taken + 1] = ARGV[at]
  end
end
return taken
