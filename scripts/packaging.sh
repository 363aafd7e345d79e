# Sourced by the scripts that build downloads.

# Zig links against this C library, whatever the builder's own. It is the oldest that Rust supports.
OLDEST_GLIBC=2.17

# Puts maturin on PATH, and on Linux also Zig and cargo-zigbuild.
install_packaging_tools() {
  local venv=$PWD/target/packaging tools=(maturin)
  [ "$(uname)" != Linux ] || tools+=(cargo-zigbuild ziglang)
  [ -d "$venv" ] || "$(command -v python3 || command -v python)" -m venv "$venv"
  export PATH=$venv/bin:$venv/Scripts:$PATH
  pip install --quiet --disable-pip-version-check "${tools[@]}"
}
