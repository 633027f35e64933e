# Stands in for the compiler: counts steps, links the shim, and keeps the first program that is linked.
export PATH="$BIGFISH_PATH"
links=yes output=a.out previous=
for argument; do
  shift
  [ "$previous" = -o ] && output=$argument
  previous=$argument
  case $argument in
    -c | -S | -E | -M | -MM | -r | -shared | --version) links= ;;
    -o?*) output=${argument#-o} ;;
    # Verdicts come from a plain build, which the shim must be able to reach into.
    -static | -s | -flto* | -fsanitize=* | -Werror* | -pedantic-errors) continue ;;
  esac
  set -- "$@" "$argument"
done

# The standard comes first, so that a Makefile's own wins. Hidden, a program's own `close` is no library's.
set -- -std=gnu17 "$@" -g -w -fvisibility=hidden
# Systems differ on which checks are on by default. Apple's headers turn theirs on unless it is defined.
set -- "$@" -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0 -fno-stack-protector
# An error's column then counts a tab as one character.
set -- "$@" -ftabstop=1
# Compilers differ on whether these are errors. Beginners' code relies on the older answer.
set -- "$@" -fcommon -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-return-type \
  -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-declaration-missing-parameter-type
set -- "$@" $BIGFISH_FLAGS
case $BIGFISH_VERSION in
  # Asked in the usual way, Clang would link a sanitizer's library, and leave some blocks uncounted.
  *"clang version"*) for part in trace-pc type=3 no-prune; do set -- "$@" -Xclang "-fsanitize-coverage-$part"; done ;;
  *) set -- "$@" -fsanitize-coverage=trace-pc ;;
esac
# On Linux, Clang would link the sanitizers into the program, where their `time` and `read` win over the shim's.
case "$BIGFISH_FLAGS $BIGFISH_VERSION" in
  *-fsanitize=*"clang version"*-linux-*)
    # Distributions keep that library in either place.
    places=$("$BIGFISH_CC" -print-runtime-dir):$("$BIGFISH_CC" -print-resource-dir)/lib/linux
    set -- "$@" -shared-libsan "-Wl,-rpath,$places" ;;
esac
stand_ins=$BIGFISH_SCRATCH/../job/stand-ins
[ ! -d "$stand_ins" ] ||
  set -- "$@" -idirafter "$stand_ins" -idirafter "$BIGFISH_SCRATCH/../scripts" -include "$stand_ins/stand-ins.h"
[ -n "$links" ] || exec "$BIGFISH_CC" "$@"

"$BIGFISH_CC" "$@" -x none "$BIGFISH_SHIM" -lm -ldl || exit
[ -e "$BIGFISH_SCRATCH/program" ] || cp -- "$output" "$BIGFISH_SCRATCH/program"
