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

# Compilers differ on whether the last five are errors. Beginners' code relies on the older answer.
set -- "$@" -g -w -U_FORTIFY_SOURCE -fsanitize-coverage=trace-pc $BIGFISH_FLAGS -fcommon \
  -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types
[ -n "$links" ] || exec "$BIGFISH_CC" "$@"

"$BIGFISH_CC" "$@" -x none "$BIGFISH_SHIM" -lm -ldl || exit
[ -e "$BIGFISH_SCRATCH/program" ] || cp -- "$output" "$BIGFISH_SCRATCH/program"
