-- For wrk: posts the lines of one file in turn. With a second file, each answer must be one of its lines, or a 503.
-- luacheck: globals setup init request response done ok busy wrong, read globals wrk
local requests, right, sent, threads = {}, nil, 0, {}
ok, busy, wrong = 0, 0, 0

function setup(thread) table.insert(threads, thread) end

function init(args)
  for line in io.lines(args[1]) do table.insert(requests, wrk.format("POST", nil, nil, line)) end
  if args[2] then
    right = {}
    for line in io.lines(args[2]) do right[line .. "\n"] = true end
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function response(status, headers, body)
  if status == 200 and (not right or right[body]) then
    ok = ok + 1
  elseif status == 503 and headers["Retry-After"] then
    busy = busy + 1
  else
    wrong = wrong + 1
  end
end

function done(summary)
  local thread, errors = threads[1], summary.errors
  print(string.format("%d right answers a second, %d 503s, %d wrong, %d lost",
    thread:get("ok") * 1e6 / summary.duration, thread:get("busy"), thread:get("wrong"),
    errors.connect + errors.read + errors.write + errors.timeout))
end
