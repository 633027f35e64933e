/* The shim is one unit, since joining objects would take a partial link, which Mach-O's linkers do differently. */
#include "game.c"

#include "entropy.c"
#include "host.c"
#include "world.c"

#include SYSTEM_PART
