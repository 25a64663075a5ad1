# shellcheck shell=bash
# Helpers for scripts that install tools and start servers. Source it from the project's root.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
servers=()

clean_up() {
  for pid in "${servers[@]}"; do kill "$pid" 2>/dev/null || true; done
  rm -rf "$scratch"
}
trap clean_up EXIT

need_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Starts a server on a free port, and sets $url and $pid.
serve() {
  local output
  output=$(mktemp -p "$scratch")
  TENPIN_LISTEN=127.0.0.1:0 "$@" >"$output" &
  pid=$!
  servers+=("$pid")
  until url=$(grep -o 'http://127.0.0.1:[0-9]*' "$output"); do
    kill -0 "$pid"
    sleep 0.1
  done
  export url
}
