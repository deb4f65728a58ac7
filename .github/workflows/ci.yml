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

  ios:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add aarch64-apple-ios
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask package --platform ios
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: dist/*.zip

  package:
    needs: ios
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.9
      # The hosted machine comes with the Android NDK.
      - name: Install the cross toolchain
        run: |
          # The web library needs the Rust that goes with Emscripten 4.0.9, as in scripts/cross-toolchain.
          rustup default 1.94.0
          rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-gnu aarch64-pc-windows-gnullvm \
            {aarch64,x86_64}-apple-darwin wasm32-unknown-emscripten \
            {aarch64,x86_64}-linux-android armv7-linux-androideabi
          sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
          pip install cargo-zigbuild ziglang==0.15.2
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v4
        with:
          name: ios
          path: ${{ runner.temp }}/ios
      # Android is named so that a missing NDK is an error.
      - run: cargo xtask package --all --platform android --with "$RUNNER_TEMP"/ios/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: zip
          path: dist/*.zip

  # The zip's own libraries, in the official templates. The scene tests need Godot 4.5.
  exported:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { godot: "4.7", platform: linux }
          - { godot: 4.6.3, platform: linux }
          - { godot: 4.6.3, platform: windows }
          - { godot: 4.6.3, platform: web }
          - { godot: "4.3", platform: linux, filter: "package::" }
          - { godot: "4.3", platform: web, filter: "package::" }
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - uses: ./.github/actions/godot
        with:
          version: ${{ matrix.godot }}
      - if: matrix.platform == 'windows'
        run: sudo apt-get update && sudo apt-get install -y wine wine64 gcc-mingw-w64-x86-64
      - uses: actions/download-artifact@v4
        with:
          name: zip
          path: dist
      - run: cargo xtask test ${{ matrix.filter }} --on ${{ matrix.platform }} --zip dist/*.zip

  # In the repository's settings, the source of Pages must be GitHub Actions.
  pages:
    if: github.ref == 'refs/heads/main'
    needs: exported
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: ./.github/actions/godot
      - uses: actions/download-artifact@v4
        with:
          name: zip
          path: dist
      - run: cargo xtask web-demo --zip dist/*.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web-demo
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, test, exported]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zip
      # The zip is named after the crate's version, so a tag that disagrees with it fails here.
      - name: Attach the zip to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" "followcam-${GITHUB_REF_NAME#v}.zip" --verify-tag --generate-notes
