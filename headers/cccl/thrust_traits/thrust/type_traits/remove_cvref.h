/* The repair's config.h has what this header declared. */
#include <thrust/detail/config.h>
