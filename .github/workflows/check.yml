name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  system:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that Qt runs on, since a bundle needs a glibc as new as its builder's.
          - { os: ubuntu-22.04, program: dist/Ciurma/ciurma }
          - { os: windows-latest, program: dist/Ciurma/ciurma-cli.exe }
          - { os: macos-latest, program: dist/Ciurma.app/Contents/MacOS/ciurma }
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line ends as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.12"

      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: uv run --locked pytest

      - name: Install the X11 libraries that the bundle brings along
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y --no-install-recommends binutils
          libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1
          libxcb-image0 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - name: Build the bundle
        run: uv run --locked --group bundle .ci/bundle/build.py
      - name: Make a party with the bundle, and print its sheets
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" --data "$RUNNER_TEMP/data" new hackd6 Crew
          "$PROGRAM" --data "$RUNNER_TEMP/data" export Crew "$RUNNER_TEMP/crew.pdf"
      - uses: actions/upload-artifact@v4
        with:
          name: Ciurma-${{ runner.os }}
          path: dist/Ciurma-*
          if-no-files-found: error
