# Builds ../job/sources in the scratch folder. Prints "+" once it is under way, and then the program.
# Compilers' messages go to standard error.
#   build.sh cc ARGUMENT...
#   build.sh make FOLDER MAKEFILE
export BIGFISH_SCRATCH="$PWD"
export BIGFISH_SHIM="$PWD/../job/shim.o"
export BIGFISH_PATH="$PATH"
# `#include "/dev/zero"` would otherwise fill the machine. macOS refuses or ignores this limit.
ulimit -v 2097152 2> /dev/null

mkdir bin sources
cp -R ../job/sources/. sources
chmod -R u+w sources
for name in cc gcc clang c99; do
  printf '#!/bin/sh\nexec /bin/sh "$BIGFISH_SCRATCH/../scripts/cc.sh" "$@"\n' > "bin/$name"
  chmod +x "bin/$name"
done
export PATH="$PWD/bin:$PATH"

cd sources && BIGFISH_VERSION=$("$BIGFISH_CC" --version) || exit
export BIGFISH_VERSION
printf +
if [ "$1" = make ]; then
  make -C "$2" -f "$3" CC=cc >&2
else
  "$@" -o "$BIGFISH_SCRATCH/a.out" >&2
fi
cat "$BIGFISH_SCRATCH/program" 2> /dev/null
