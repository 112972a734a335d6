# Untried: it has been checked with actionlint, and has never run on GitHub. See docs/releases.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: win-x64, runner: windows-latest }
          - { platform: linux-x64, runner: ubuntu-latest }
          - { platform: darwin-arm64, runner: macos-latest }
          - { platform: darwin-x64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --include=dev
      - run: npm run download -- --platform ${{ matrix.platform }} --out downloads
      - run: node scripts/try-download.mjs downloads/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: downloads/*.zip
          if-no-files-found: error

  release:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --include=dev
      - uses: actions/download-artifact@v5
        with:
          path: downloads
          merge-multiple: true
      - run: node scripts/release.mjs "$GITHUB_REF_NAME" downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
