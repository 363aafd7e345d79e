# Sourced by the benchmarks that compare with the first release: unpacks it into $first.
first=target/bench/first-release
if [ ! -f "$first/Cargo.toml" ]; then
  mkdir -p "$first"
  git archive 5f1d714 | tar -x -C "$first"
fi
