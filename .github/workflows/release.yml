# A tag such as v0.2.0 builds the programs for each system and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the program runs on the older glibc of school laptops.
          - { os: ubuntu-22.04, system: linux }
          - { os: windows-latest, system: windows, extension: .exe }
          - { os: macos-latest, system: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Link the C runtime in, so that nothing needs installing
        if: matrix.system == 'windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: cargo build --release --locked
      - name: Gather the programs and their licences
        run: |
          mkdir dist
          for program in tauler tauler-cli; do
            cp "target/release/$program${{ matrix.extension }}" "dist/$program-${{ matrix.system }}${{ matrix.extension }}"
          done
          cp LICENSE dist/LICENSE.txt
          cp assets/fonts/OFL.txt dist/Nunito-OFL.txt
      - name: Build the Debian package
        if: matrix.system == 'linux'
        run: cargo install cargo-deb --locked && cargo deb --no-build --output dist/
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
