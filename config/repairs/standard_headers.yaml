# Standard headers that other headers used to bring along. Each release of gcc, and of Thrust,
# includes fewer. One row for each, so that a file gets no names that it never had. A C file
# gets the C header, such as <string.h> for <cstring>.
repairs:
- id: include_cstdint
  names: int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t
    intmax_t uintmax_t int_fast*_t uint_fast*_t int_least*_t uint_least*_t SIZE_MAX INT32_MAX
    INT64_MAX UINT32_MAX UINT64_MAX
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cstdint>, which other headers no longer bring along
  faithful: &standard It is the system's own header, read under the source's own macros.
- id: include_limits
  names: std::numeric_limits
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <limits>, which other headers no longer bring along
  faithful: *standard
- id: include_algorithm
  names: std::sort std::stable_sort std::find std::find_if std::for_each std::transform std::copy
    std::copy_n std::copy_if std::fill std::fill_n std::reverse std::unique std::remove_if
    std::replace std::count std::count_if std::all_of std::any_of std::none_of std::min_element
    std::max_element std::lower_bound std::upper_bound std::binary_search std::generate std::shuffle
    std::random_shuffle std::nth_element std::min std::max
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <algorithm>, which other headers no longer bring along
  faithful: *standard
- id: include_numeric
  names: std::accumulate std::iota std::inner_product std::partial_sum
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <numeric>, which other headers no longer bring along
  faithful: *standard
- id: include_functional
  names: std::function std::bind std::mem_fn std::placeholders std::ref std::cref
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <functional>, which other headers no longer bring along
  faithful: *standard
- id: include_memory
  names: std::unique_ptr std::shared_ptr std::weak_ptr std::make_unique std::make_shared
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <memory>, which other headers no longer bring along
  faithful: *standard
- id: include_stdexcept
  names: std::runtime_error std::logic_error std::invalid_argument std::out_of_range
    std::length_error std::domain_error std::overflow_error std::range_error
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <stdexcept>, which other headers no longer bring along
  faithful: *standard
- id: include_string
  names: std::string std::to_string
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <string>, which other headers no longer bring along
  faithful: *standard
- id: include_array
  names: std::array
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <array>, which other headers no longer bring along
  faithful: *standard
- id: include_vector
  names: std::vector
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <vector>, which other headers no longer bring along
  faithful: *standard
- id: include_tuple
  names: std::tuple std::make_tuple std::tie
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <tuple>, which other headers no longer bring along
  faithful: *standard
- id: include_utility
  names: std::exchange std::as_const
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <utility>, which other headers no longer bring along
  faithful: *standard
- id: include_iterator
  names: std::back_inserter std::ostream_iterator std::istream_iterator
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <iterator>, which other headers no longer bring along
  faithful: *standard
- id: include_optional
  names: std::optional std::nullopt
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <optional>, which other headers no longer bring along
  faithful: *standard
- id: include_mutex
  names: std::mutex std::lock_guard std::unique_lock
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <mutex>, which other headers no longer bring along
  faithful: *standard
- id: include_thread
  names: std::thread std::this_thread sleep_for
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <thread>, which other headers no longer bring along
  faithful: *standard
- id: include_atomic
  names: std::atomic
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <atomic>, which other headers no longer bring along
  faithful: *standard
- id: include_chrono
  names: std::chrono
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <chrono>, which other headers no longer bring along
  faithful: *standard
- id: include_iostream
  names: std::cout std::cerr std::endl
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <iostream>, which other headers no longer bring along
  faithful: *standard
- id: include_cstdio
  names: printf fprintf sprintf snprintf puts perror fflush sscanf stderr stdout
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cstdio>, which other headers no longer bring along
  faithful: *standard
- id: include_cstdlib
  names: EXIT_FAILURE EXIT_SUCCESS malloc calloc atoi atof rand srand getenv exit realloc free
    atol strtol strtod qsort abort system abs labs drand48 srand48 random srandom posix_memalign
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cstdlib>, which other headers no longer bring along
  faithful: *standard
- id: include_cstring
  names: memcpy memset memcmp memmove strlen strcmp strncmp strcpy strncpy strerror strcat
    strncat strchr strrchr strstr strtok strdup strcasecmp strncasecmp bzero
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cstring>, which other headers no longer bring along
  faithful: *standard
- id: include_cmath
  names: std::sqrt std::pow std::exp std::log std::floor std::ceil std::round std::fabs std::isnan
    std::isinf std::isfinite sqrt pow exp fabs floor ceil sqrtf powf expf fabsf
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cmath>, which other headers no longer bring along
  faithful: *standard
- id: include_cassert
  names: assert
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cassert>, which other headers no longer bring along
  faithful: *standard
- id: include_climits
  names: INT_MAX INT_MIN UINT_MAX LONG_MAX ULONG_MAX CHAR_BIT
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <climits>, which other headers no longer bring along
  faithful: *standard
- id: include_cfloat
  names: FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cfloat>, which other headers no longer bring along
  faithful: *standard
- id: include_ctime
  names: std::time std::localtime std::strftime time clock clock_gettime nanosleep
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <ctime>, which other headers no longer bring along
  faithful: *standard
- id: include_unistd
  names: getopt optarg optind getpid usleep sleep sysconf gethostname close read write lseek unlink
    access getcwd chdir isatty fork
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <unistd.h>, which other headers no longer bring along
  faithful: *standard
- id: include_sysmacros
  names: makedev
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <sys/sysmacros.h>, which other headers no longer bring along
  faithful: *standard
- id: include_systime
  names: gettimeofday
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <sys/time.h>, which other headers no longer bring along
  faithful: *standard
- id: include_cctype
  names: isalpha isdigit isalnum isspace isupper islower toupper tolower
  not_in_links: "yes"
  include: system/standard_headers.h
  says: included <cctype>, which other headers no longer bring along
  faithful: *standard
