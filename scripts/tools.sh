# Sourced by the test scripts: finds the programs that they need, and installs what is missing.

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Install these with your package manager, then run this again: $*" >&2
    exit 1
  fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

postgres_bin() {
  local initdb
  for initdb in /usr/lib/postgresql/*/bin/initdb "$(command -v initdb || true)"; do
    if [ -x "$initdb" ]; then dirname "$initdb" && return; fi
  done
}

install_tools() {
  local missing=()
  command -v npm >/dev/null || missing+=(nodejs npm)
  command -v chromium >/dev/null || missing+=(chromium fonts-dejavu-core)
  python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3 python3-venv)
  [ -n "${CARDFRAY_POSTGRES_BIN:-$(postgres_bin)}" ] || missing+=(postgresql)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
  # Each test that needs PostgreSQL starts its own from here, on a free port, and stops it.
  export CARDFRAY_POSTGRES_BIN=${CARDFRAY_POSTGRES_BIN:-$(postgres_bin)}
}

step() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}
