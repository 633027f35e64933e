#!/bin/sh
# Runs bigfish by this course's rules, on macOS and Linux.

if ! command -v node >/dev/null 2>&1; then
  echo "bigfish needs Node.js __NODE__ or later, which is not installed. Get it from https://nodejs.org" >&2
  exit 2
fi
if ! node -e "__NODE_TEST__"; then
  echo "bigfish needs Node.js __NODE__ or later, and this is $(node --version). Get it from https://nodejs.org" >&2
  exit 2
fi

# Node follows links, so a link to this file works from anywhere.
tool=$(node -p "path.dirname(fs.realpathSync(process.argv[1]))" "$0")/tool
if [ ! -f "$tool/dist/bigfish.js" ]; then
  echo "bigfish cannot find $tool. Unzip the whole kit, and keep its files together." >&2
  exit 2
fi

case "$1" in
  check | run | grade)
    command=$1
    shift
    exec node "$tool/dist/bigfish.js" "$command" --config "$tool/bigfish.yaml" "$@"
    ;;
  *) exec node "$tool/dist/bigfish.js" "$@" ;;
esac
