-- Generates wrk's requests. The arguments choose a mode:
--   get          requests the URL as it is given
--   read COUNT   reads games at random from the first COUNT
--   roll FIRST   posts balls to the games numbered from FIRST
--   lanes COUNT  posts balls to lanes 1 to COUNT in turn

-- This must give the same ids as `game_id` in servers.rs.
local function path(number)
  return string.format("/games/%08x-0000-4000-8000-000000000000", number * 48271 % 2147483647)
end

function init(args)
  local mode, number, sent = args[1], tonumber(args[2]), 0
  if mode == "read" then
    request = function() return wrk.format("GET", path(math.random(0, number - 1))) end
  elseif mode == "roll" then
    -- 64 games are in play at once, and each gets its twenty balls.
    request = function()
      local game = number + math.floor(sent / (64 * 20)) * 64 + sent % 64
      sent = sent + 1
      return wrk.format("POST", path(game) .. "/rolls", nil, '{"pins": 4}')
    end
  elseif mode == "lanes" then
    request = function()
      sent = sent + 1
      return wrk.format("POST", "/lanes/" .. (1 + sent % number) .. "/rolls", nil, '{"pins": 4}')
    end
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000, failed)
end
