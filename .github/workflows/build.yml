name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on nothing older than the system it was made on, so that system is fixed.
          - { name: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { name: windows, runner: windows-latest }
          - { name: macos-arm64, runner: macos-latest }
          - { name: macos-x86_64, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import gorefest_desktop as g; print(g.__version__, end="")')"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Install NSIS, and show Qt's offscreen platform where the fonts are
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo "QT_QPA_FONTDIR=$SYSTEMROOT/Fonts" >> "$GITHUB_ENV"
      - if: runner.os != 'Linux'
        run: |
          python build_scripts/dev.py test
          python build_scripts/dev.py package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the installers to the release
        run: |
          sha256sum gorefest-desktop* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber gorefest-desktop* SHA256SUMS
