# A tag such as v0.2.0 builds the programs for each system and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A program runs on the glibc that it was built with or a later one, and school systems still have 20.04's.
    container: ubuntu:20.04
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install a linker and Rust
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl pkg-config
          curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: cargo build --release --locked
      - name: Gather the programs and the Debian package
        run: |
          mkdir dist
          for program in tauler tauler-cli; do
            "target/release/$program" --version
            cp "target/release/$program" "dist/$program-linux"
          done
          cargo install cargo-deb --locked
          cargo deb --no-build --output dist/
      - uses: actions/upload-artifact@v7
        with: { name: linux, path: dist, if-no-files-found: error }

  windows:
    runs-on: windows-latest
    env:
      # The C runtime is linked in, so that nothing needs installing.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --release --locked
      - name: Gather the programs
        run: |
          mkdir dist
          for program in tauler tauler-cli; do
            cp "target/release/$program.exe" "dist/$program-windows.exe"
          done
      - uses: actions/upload-artifact@v7
        with: { name: windows, path: dist, if-no-files-found: error }

  macos:
    runs-on: macos-latest
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v6
      - run: |
          rustup toolchain install stable --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
          rustup default stable
      - run: cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
      - name: Make one app for both kinds of processor
        run: |
          contents=Tauler.app/Contents
          mkdir -p dist "$contents/MacOS" "$contents/Resources" Tauler.iconset
          for program in tauler tauler-cli; do
            lipo -create -output "$contents/MacOS/$program" target/{aarch64,x86_64}-apple-darwin/release/"$program"
          done
          cp assets/icon.png Tauler.iconset/icon_256x256.png
          iconutil --convert icns --output "$contents/Resources/Tauler.icns" Tauler.iconset
          cp LICENSE "$contents/Resources/LICENSE.txt"
          cp assets/fonts/OFL.txt "$contents/Resources/Nunito-OFL.txt"
          version=$("$contents/MacOS/tauler-cli" --version)
          sed "s/@VERSION@/${version##* }/" assets/Info.plist > "$contents/Info.plist"
          # Without even an anonymous signature, macOS calls a downloaded app damaged.
          codesign --force --sign - "$contents/MacOS/tauler-cli"
          codesign --force --sign - Tauler.app
          # The zip keeps the right to execute, which an upload would lose.
          ditto -c -k --keepParent Tauler.app dist/tauler-macos.zip
      - uses: actions/upload-artifact@v7
        with: { name: macos, path: dist, if-no-files-found: error }

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with: { path: dist, merge-multiple: true }
      - name: Add the licences
        run: |
          cp LICENSE dist/LICENSE.txt
          cp assets/fonts/OFL.txt dist/Nunito-OFL.txt
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
