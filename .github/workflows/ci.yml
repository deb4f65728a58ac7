name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # Debian, because its Godot comes with export templates, so that no test is skipped.
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # With the official Godot release.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 libxkbcommon0
      # Hosted Windows and macOS machines have no graphics card to draw with.
      - run: cargo xtask test ${{ runner.os != 'Linux' && '--no-window' || '' }}

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, test]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the cross toolchain
        run: |
          rustup update stable
          rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-gnu aarch64-apple-darwin x86_64-apple-darwin
          sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
          pip install cargo-zigbuild ziglang==0.15.2
      - run: cargo xtask package --all
      # The zip is named after the crate's version, so a tag that disagrees with it fails here.
      - name: Test the zip and attach it to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          zip="dist/followcam-${GITHUB_REF_NAME#v}.zip"
          cargo xtask test package:: --zip "$zip"
          gh release create "$GITHUB_REF_NAME" "$zip" --verify-tag --generate-notes
