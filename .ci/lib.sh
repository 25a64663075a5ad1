# shellcheck shell=bash
# Helpers for scripts that install tools and start servers. Source it from the project's root.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
servers=()

clean_up() {
  for pid in "${servers[@]}"; do kill -- "$pid" 2>/dev/null || true; done
  [ ! -d "$scratch/postgres" ] || as_postgres pg_ctl -D data -m immediate stop >/dev/null || true
  rm -rf "$scratch"
}
trap clean_up EXIT

need_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Installs the packages that the Dockerfile needs for `pgo/build`.
need_image_packages() {
  local packages
  read -ra packages < <(sed -n 's/^RUN apt-get .* --no-install-recommends //p' Dockerfile)
  need_packages "${packages[@]}"
}

# Installs the packages of one of the folders in `tests`.
need_npm_packages() {
  command -v npm >/dev/null || need_packages nodejs npm
  npm ci --no-audit --no-fund --prefix "$1"
}

free_port() {
  python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# Starts a server on a free port, and sets $url and $pid.
serve() {
  local output deadline=$((SECONDS + 120))
  output=$(mktemp -p "$scratch")
  TENPIN_LISTEN=127.0.0.1:0 "$@" >"$output" &
  pid=$!
  servers+=("$pid")
  until url=$(grep -o 'http://127.0.0.1:[0-9]*' "$output"); do
    kill -0 "$pid"
    if ((SECONDS > deadline)); then
      echo 'The server did not start.' >&2
      return 1
    fi
    sleep 0.1
  done
  export url
}

# PostgreSQL refuses to run as root.
as_postgres() {
  local program
  program=$(pg_config --bindir)/$1
  if [ "$(id -u)" = 0 ]; then set -- runuser -u postgres -- "$program" "${@:2}"; else set -- "$program" "${@:2}"; fi
  (cd "$scratch/postgres" && "$@")
}

# Starts a throwaway PostgreSQL, and sets $postgres_url.
start_postgres() {
  need_packages postgresql procps openssl
  local port
  port=$(free_port)
  mkdir "$scratch/postgres"
  if [ "$(id -u)" = 0 ]; then chmod a+x "$scratch" && chown postgres "$scratch/postgres"; fi
  as_postgres initdb -D data -U tenpin -E UTF8 --auth=trust --no-sync >/dev/null
  as_postgres pg_ctl -D data -l log -o "-p $port -k '' -N 400" start >/dev/null
  export postgres_url=postgres://tenpin@127.0.0.1:$port/postgres
}
