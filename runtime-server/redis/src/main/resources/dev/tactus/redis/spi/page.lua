-- Returns {the id of the last entry, records} for a page of a log that begins at an entry, or after
-- it if its id has a bracket. Returns {} if what was read before it has expired.
local log, from, to, pageBytes = LOG .. ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
if from:sub(1, 1) == '(' and #redis.call('XRANGE', log, from:sub(2), from:sub(2)) == 0 then
  return {}
end
local pieces, size, last = {}, 0, ''
while size < pageBytes do
  -- Only as many as are likely to fit: an entry may be a snapshot of megabytes.
  local count = #pieces == 0 and 1 or math.min(4 * #pieces, (pageBytes - size) * #pieces / size + 1)
  local entries = redis.call('XRANGE', log, from, to, 'COUNT', math.floor(count))
  if #entries == 0 then
    break
  end
  for _, entry in ipairs(entries) do
    if size < pageBytes then
      last, pieces[#pieces + 1] = entry[1], entry[2][2]
      size = size + #entry[2][2]
    end
  end
  from = '(' .. last
end
return {last, table.concat(pieces)}
