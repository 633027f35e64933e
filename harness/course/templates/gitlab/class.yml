# Grades the class in submissions/, which holds a folder per student. Written by bigfish init.
# The artifacts hold the seed and everyone's work, so keep this project from students.
stages: [grade, merge]

default:
  image: node:22-bookworm

grade:
  stage: grade
  # One job for each shard. For a larger class, raise it.
  parallel: 2
  script:
    # if java
    - command -v javac || { apt-get update -q && apt-get install -qy --no-install-recommends default-jdk-headless; }
    # end
    # In a container, each program runs as a user of its own, who must not see the class.
    - chmod go= .
    - |
      shard=${CI_NODE_INDEX:-1}
      set -- --config __CONFIG__ --shard "$shard/${CI_NODE_TOTAL:-1}" --out "shards/$shard"
      if [ -n "${BIGFISH_SEED:-}" ]; then set -- "$@" --seed "$BIGFISH_SEED"; fi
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
