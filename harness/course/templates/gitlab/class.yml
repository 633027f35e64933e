# Grades the class in submissions/, which holds a folder per student. Written by bigfish init.
# The artifacts hold the seed and everyone's work, so keep this project from students.
# bigfish reads a private seed from the CI/CD variable BIGFISH_SEED. Programs could read an argument.
stages: [grade, merge]

default:
  image: node:22-trixie

grade:
  stage: grade
  # One job for each shard. For a larger class, raise it.
  parallel: 2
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
    # In a container, each program runs as a user of its own, who must not see the class.
    - chmod go= .
    - |
      shard=${CI_NODE_INDEX:-1}
      set -- --config __CONFIG__ --shard "$shard/${CI_NODE_TOTAL:-1}" --out "shards/$shard"
      if [ -f overrides.yaml ]; then set -- "$@" --overrides overrides.yaml; fi
      node .bigfish/dist/bigfish.js grade submissions "$@"
  artifacts:
    when: always
    paths: [shards]
    expire_in: 1 day

merge:
  stage: merge
  when: always
  script:
    - node .bigfish/dist/bigfish.js merge shards/* --out marks
  artifacts:
    when: always
    paths: [marks]
