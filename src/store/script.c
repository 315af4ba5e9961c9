#include "src/base/backend.h"

/* Made at build time by lua/embed.php. It defines rq_script_<name> for each lua/<name>.lua. */
#include "src/store/script_table.h"
