# Checks this repository's program on every push. Written by bigfish init.
bigfish:
  image: node:22-bookworm
  timeout: 10 minutes
  script:
    # if java
    - command -v javac || { apt-get update -q && apt-get install -qy --no-install-recommends default-jdk-headless; }
    # end
    - bigfish() { node .bigfish/dist/bigfish.js "$@" --config .bigfish/bigfish.yaml --out .bigfish/out; }
    # The first check fills the Tests tab. The second writes the log, and decides whether the job passes.
    - mkdir -p .bigfish/out
    - bigfish check . --format junit >.bigfish/out/junit.xml || true
    - bigfish check .
  artifacts:
    when: always
    paths: [.bigfish/out]
    reports:
      junit: .bigfish/out/junit.xml
