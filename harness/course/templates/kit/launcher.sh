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
here=$(node -p "path.dirname(fs.realpathSync(process.argv[1]))" "$0")
tool=$here/bigfish-kit/tool
[ -f "$tool/start.js" ] || tool=$here/tool
if [ ! -f "$tool/start.js" ]; then
  echo "bigfish cannot find $tool. Unzip the whole kit, and keep its files together." >&2
  exit 2
fi

exec node "$tool/start.js" "$@"
