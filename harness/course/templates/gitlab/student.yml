# Checks this repository's program on every push. Written by bigfish init.
bigfish:
  image: node:22-trixie
  timeout: 10 minutes
  before_script:
    - need() { apt-get update -q && apt-get install -qy --no-install-recommends "$@"; }
    # if java
    - |
      if ! "${JAVA_HOME:+$JAVA_HOME/bin/}javac" --release __JDK__ -version 2>/dev/null; then
        need openjdk-__JDK__-jdk-headless
        for home in /usr/lib/jvm/java-__JDK__-openjdk-*; do export JAVA_HOME="$home"; done
      fi
    # end
    # if python
    - python3 -c "__PYTHON_TEST__" || need python3
    # end
    # if c
    - (command -v cc && command -v make) || need build-essential
    # end
  script:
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
