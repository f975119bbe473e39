-- Makes each swap whose key is there, and returns 1 or 0 for each.
local made, at = {}, 1
while at <= #ARGV do
  local expected = ARGV[at] == '' or redis.call('HEXISTS', ENTRIES, ARGV[at]) == 1
  made[#made + 1] = expected and 1 or 0
  at = expected and applyEntries(at + 1) or at + 2 + 3 * ARGV[at + 1]
end
return made
