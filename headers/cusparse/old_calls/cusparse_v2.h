/* The toolkit's header of this name would pass over the cusparse.h beside this one. */
#include <cusparse.h>
