# Grades the class in submissions/, which holds a folder per student. Written by bigfish init.
# The artifacts hold the seed and everyone's work, so keep this repository from students.
name: bigfish
on: [push, workflow_dispatch]
permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        # One job each. For a larger class, count on: [1, 2, 3, 4].
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # if java
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: __JDK__
      # end
      # if python
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # end
      - name: Set up the sandbox
        run: |
          command -v bwrap || { sudo apt-get update -q && sudo apt-get install -qy bubblewrap; }
          # Ubuntu 24.04 denies the user namespaces that bubblewrap needs.
          bwrap --unshare-all --ro-bind / / true || sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Grade one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
          # Not as an argument: any user of a machine can read a command line.
          BIGFISH_SEED: ${{ secrets.BIGFISH_SEED }}
          BIGFISH_SANDBOX: bubblewrap
        run: |
          # No student's name in the log can act as a workflow command.
          token=$(node -p 'crypto.randomUUID()')
          echo "::stop-commands::$token"
          trap 'echo "::$token::"' EXIT
          flags=(--config __CONFIG__ --shard "$SHARD/$SHARDS" --out "shards/$SHARD")
          if [ -f overrides.yaml ]; then flags+=(--overrides overrides.yaml); fi
          node .bigfish/dist/bigfish.js grade submissions "${flags[@]}" 2>&1
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          include-hidden-files: true
          retention-days: 1

  merge:
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          sparse-checkout: .bigfish
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards, and write the job summary
        run: |
          node .bigfish/dist/bigfish.js merge shards/* --out marks >summary.txt 2>&1 || status=$?
          # Indented lines are a code block, and a summary may hold 1 MiB.
          tail -c 800000 summary.txt | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: marks
          path: marks
          include-hidden-files: true
