# Builds the command and the wheel for each platform, and the page. A tag gathers them in a draft release.
# This workflow has never been run. It has only been checked with actionlint.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  platform:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, glibc: "2.17" }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, glibc: "2.17" }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: gridpick-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      GLIBC: ${{ matrix.glibc }}
      BINARY: target/${{ matrix.target }}/release/gridpick${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build the command, and try it
        run: |
          if [ -n "$GLIBC" ]; then
            # Zig links against an old glibc, so that the command also runs on a cluster's old system.
            python -m pip install cargo-zigbuild
            cargo zigbuild --release --locked --target "$TARGET.$GLIBC"
          else
            cargo build --release --locked --target "$TARGET"
          fi
          .ci/founding "$BINARY"
          mkdir dist "$NAME"
          cp "$BINARY" README.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist --target-dir target/wheel
          manylinux: "2_28"
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          .ci/founding gridpick
          python -c 'import gridpick; assert gridpick.Problem(size=8, piece="queen", cells=8).count() == 92'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Build the page
        run: |
          npm --prefix web ci
          npm --prefix web run build
          tar -czf gridpick-page.tar.gz -C web/dist .
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: gridpick-page.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [platform, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
