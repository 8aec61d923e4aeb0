-- For wrk: deals and solves in turn, from 5x5 to 100x100.
local requests, turn = {}, 0

function init()
  for _, side in ipairs({5, 7, 9, 19, 30, 100}) do
    local row = string.rep("1", side) .. "\n"
    table.insert(requests, wrk.format("GET", "/setup?rows=" .. side .. "&cols=" .. side))
    table.insert(requests, wrk.format("POST", "/solve", nil, string.rep(row, side)))
  end
  table.insert(requests, wrk.format("GET", "/setup?rows=5&cols=5&par=12"))
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end
