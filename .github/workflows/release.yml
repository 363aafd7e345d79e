# A tag such as v1.2.0 publishes the downloads, the image, the site and the edge. docs/releases.md has the rest.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    # Ubuntu's Chromium is a snap, which the tests cannot install. The version is fixed, since a newer clippy's
    # new lints would stop a release.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The image has rustup's minimal profile.
      - run: rustup component add rustfmt clippy
      - run: .ci/run

  downloads:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update && rustup default stable
      - run: scripts/release "$TARGET"
      - run: scripts/wheel "$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  publish:
    needs: [test, downloads]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          merge-multiple: true
          path: dist
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          scripts/image --push --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest"
      - run: |
          cd dist
          sha256sum -- cardfray-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/site dist/site ${SERVER:+--server "$SERVER"}
        env:
          SERVER: ${{ vars.CARDFRAY_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: pages
        uses: actions/deploy-pages@v4

  edge:
    needs: test
    runs-on: ubuntu-24.04
    # A job's own condition cannot read a secret, so each step asks.
    env:
      HAS_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: env.HAS_TOKEN == 'true'
        run: |
          rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
          scripts/edge dist/edge
      - if: env.HAS_TOKEN == 'true'
        run: npx --yes wrangler@4 deploy
        working-directory: dist/edge
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
