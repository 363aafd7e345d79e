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
  command -v chromium >/dev/null || missing+=(chromium chromium-headless-shell fonts-dejavu-core)
  # Chinese pages use the device's fonts.
  if command -v apt-get >/dev/null && [ -z "$(fc-list :lang=zh-cn 2>/dev/null)" ]; then missing+=(fontconfig fonts-wqy-microhei); fi
  python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3 python3-venv)
  [ -n "${CARDFRAY_POSTGRES_BIN:-$(postgres_bin)}" ] || missing+=(postgresql)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  # Each test that needs PostgreSQL starts its own from here, on a free port, and stops it.
  export CARDFRAY_POSTGRES_BIN=${CARDFRAY_POSTGRES_BIN:-$(postgres_bin)}
}

# Cargo, with a toolchain that has WebAssembly's standard library. Where rustup cannot add that, conda-forge has one.
wasm_cargo() {
  local target=wasm32-unknown-unknown version=1.96.0
  local conda=${XDG_CACHE_HOME:-$HOME/.cache}/cardfray/rust-$version
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
    cargo "$@"
  elif [ ! -d "$conda/lib/rustlib/$target" ] && RUSTUP_MAX_RETRIES=0 rustup target add $target 2>/dev/null; then
    cargo "$@"
  elif [ -d "$conda/lib/rustlib/$target" ] || {
    command -v micromamba >/dev/null &&
      micromamba create -q -y -p "$conda" -c conda-forge --no-deps "rust=$version" "rust-std-$target=$version" \
        "rust-std-$(rustc --print host-tuple)=$version" >&2
  }; then
    RUSTC=$conda/bin/rustc "$conda/bin/cargo" "$@"
  else
    echo "Rust needs its $target target. Get it with \`rustup target add $target\`, or install micromamba." >&2
    exit 1
  fi
}

# Builds the WebAssembly, and then the site into a folder. Further arguments go to the site's builder.
build_site() (
  target=${CARGO_TARGET_DIR:-$PWD/target}
  command -v npm >/dev/null || install_packages nodejs npm
  command -v xz >/dev/null || install_packages xz-utils
  npm ls >/dev/null 2>&1 || npm ci --silent --no-audit --no-fund

  wasm_cargo build --locked --profile site --target wasm32-unknown-unknown --target-dir "$target/wasm" -p cardfray-wasm
  linked=$target/wasm/wasm32-unknown-unknown/site/cardfray_wasm.wasm
  bindings=$target/wasm/bindings
  cargo run --locked -p cardfray-bindgen -- "$linked" crates/games/src "$bindings"

  work=$(cd "$(mktemp -d)" && pwd -P)
  trap 'rm -rf "$work"' EXIT
  served=$work/served
  mkdir "$work/parts"
  for part in "$bindings"/parts/*.wasm; do
    xz --check=crc32 --lzma2=preset=9e,dict=1MiB,pb=0,nice=112 <"$part" >"$work/parts/$(basename "$part" .wasm)"
  done

  # CARDFRAY_FILES names that example if it is already built, as it is after `cargo test`.
  if [ -n "${CARDFRAY_FILES:-}" ]; then
    "$CARDFRAY_FILES" "$served"
  else
    cargo run --locked -p cardfray-web --example files -- "$served"
  fi
  cp "$bindings/bindings.js" "$served/assets/site"

  node crates/web/site/build.js "$served" "$work/parts" "$bindings/bindings_bg.wasm" "$@"
)

step() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}
