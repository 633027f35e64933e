name: tests
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Node that bigfish runs on.
          - { system: ubuntu-24.04, node: "20.19" }
          - { system: macos-15, node: "22" }
          - { system: windows-2025, node: "22" }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Lint and test, with no skips
        if: runner.os == 'Linux'
        run: |
          # Ubuntu 24.04 denies the user namespaces that bubblewrap needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run

      - name: Audit both games in full
        if: runner.os == 'Linux'
        run: node dist/bigfish.js audit

      - name: Test, skipping what this system lacks
        if: runner.os != 'Linux'
        run: npm test

      # The tests of the sample class need a sandbox, and this fails if the self-test does.
      - name: Check a C program that has a Makefile
        if: runner.os == 'macOS' && !cancelled()
        run: node dist/bigfish.js check submissions/penguins/correct-coordinates --game penguins
