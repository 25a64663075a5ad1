# shellcheck shell=bash disable=SC2154 # lib.sh sets $scratch, $url and $pid.
# Checks the nginx configuration in docs/operations.md. Source it after lib.sh.

# How many times as fast as real time nginx's clock runs, when its timeouts are being checked.
proxy_clock_speed=100

documented_nginx_configuration() {
  # shellcheck disable=SC2016 # The backquotes are those of the page's code block.
  sed -n '/^```nginx$/,/^```$/{/^```/!p}' docs/operations.md
}

# Starts nginx in front of the server at $url, and sets $proxy_url. The first argument is the
# configuration, in which only addresses and paths are replaced. Any others are its environment.
start_nginx() {
  local folder port deadline=$((SECONDS + 120))
  folder=$(mktemp -d -p "$scratch")
  port=$(free_port)
  sed -e "s|listen 443 |listen 127.0.0.1:$port |" -e "s|/etc/ssl/|$scratch/|" \
    -e "s|http://127.0.0.1:8080|$url|" <<<"$1" >"$folder/site.conf"
  grep -qF "listen 127.0.0.1:$port " "$folder/site.conf"
  grep -qF "proxy_pass $url;" "$folder/site.conf"
  # The client gets all the time it needs, because curl's clock is not sped up.
  cat >"$folder/nginx.conf" <<END
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off; client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path unused; scgi_temp_path unused; uwsgi_temp_path unused;
  client_header_timeout 1d; client_body_timeout 1d; send_timeout 1d; keepalive_timeout 1d;
  include site.conf;
}
END
  env "${@:2}" /usr/sbin/nginx -p "$folder" -c nginx.conf -e stderr &
  servers+=($!)
  proxy_url=https://127.0.0.1:$port
  until through_proxy /health >/dev/null 2>&1; do
    kill -0 "${servers[-1]}"
    ((SECONDS < deadline))
    sleep 0.1
  done
}

# Sends a request as the page would. Takes a path, and then any arguments for curl.
through_proxy() {
  curl -fsS --max-time 300 --noproxy '*' --cacert "$scratch/scores.crt" -H "Origin: $proxy_url" \
    -H "Authorization: Bearer $proxy_key" "$proxy_url$1" "${@:2}"
}

check_a_ball_and_its_event() {
  local game etag line events
  game=/games/$(through_proxy /games -d '{}' | jq -er .id)
  etag=$(through_proxy "$game" --compressed -o /dev/null -w '%header{etag}')
  # If nginx held events back, none would arrive before the stream's time was up.
  exec {events}< <(through_proxy "$game/events" --no-buffer --max-time 30 2>/dev/null)
  until [[ ${line-} == 'id: 1' ]]; do read -ru "$events" line; done
  through_proxy "$game/rolls" -d '{"pins": 7}' -H "If-Match: ${etag:?}" | jq -e '.score == 7'
  until [[ $line == *'"score":7'* ]]; do read -ru "$events" line; done
  exec {events}<&-
}

# Prints a CSV file of 2,047 games. With its padding, it is exactly as large as an import may be.
largest_import() {
  python3 - <<'END'
for row in ["bowler,notation,notes", *(f"Bowler {number},X 7/," for number in range(2047))]:
    print(row.ljust((32 << 20) // 2048 - 1))
END
}

# The longest that tenpin may take over an import: two waits for its turn, and then the work.
longest_import_seconds() {
  python3 - <<'END'
import re
limits = [("src/http/app.rs", "upload_limiter: WorkLimiter::new"),
          ("src/http/app.rs", "import_limiter: WorkLimiter::new"),
          ("src/store/sql/mod.rs", "const BULK_TIMEOUT")]
print(sum(int(re.search(name + r".*?from_secs\((\d+)\)", open(file).read(), re.S)[1]) for file, name in limits))
END
}

# Freezes tenpin for longer than an import may take, by nginx's fast clock, and prints the statuses of
# two imports that are sent meanwhile. nginx waits for the reply to the small one, and waits to send
# the rest of the large one.
import_statuses_behind_a_frozen_server() {
  local seconds file imports=()
  seconds=$(longest_import_seconds)
  kill -STOP "$pid"
  for file in small large; do
    through_proxy /games/import --data-binary "@$scratch/$file.csv" --no-fail -o /dev/null -w '%{http_code} ' &
    imports+=($!)
  done
  # The extra seconds let the files reach nginx, which is when its waiting begins.
  sleep $((seconds / proxy_clock_speed + 3))
  kill -CONT "$pid"
  wait "${imports[@]}"
}

# Takes a configuration, and the two statuses that it must give.
check_timeouts() {
  local statuses
  start_nginx "$1" LD_PRELOAD="$(dpkg -L libfaketime | grep '/libfaketime.so.1$')" FAKETIME="+0 x$proxy_clock_speed"
  statuses=$(set -e; import_statuses_behind_a_frozen_server)
  echo "Imports behind a frozen server got ${statuses}and should get $2."
  [ "$statuses" = "$2 " ]
}

check_proxy() {
  local configuration proxy_key=a-key-for-the-proxy-test
  configuration=$(documented_nginx_configuration)
  openssl req -x509 -newkey rsa:2048 -nodes -keyout "$scratch/scores.key" -out "$scratch/scores.crt" \
    -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 2>/dev/null
  largest_import >"$scratch/large.csv"
  echo 'Ana: X 7/' >"$scratch/small.csv"
  TENPIN_API_KEY=$proxy_key serve "$1"

  start_nginx "$configuration"
  check_a_ball_and_its_event
  through_proxy /games/import --data-binary "@$scratch/large.csv" | jq -e '.imported == 2047'

  check_timeouts "$configuration" '200 200'
  # With nginx's default timeouts both fail, which shows that the clock really is fast.
  check_timeouts "$(grep -v _timeout <<<"$configuration")" '504 504'
}
