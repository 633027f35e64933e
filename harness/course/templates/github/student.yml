# Checks this repository's program on every push. Written by bigfish init.
name: bigfish
on: [push, workflow_dispatch]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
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
      - name: Check the program
        run: node .bigfish/dist/bigfish.js check . --config .bigfish/bigfish.yaml --format github
