// What one nvcc accepts. Plain data: probe.h and the catalog are its two sources.
#ifndef TOOLKIT_H
#define TOOLKIT_H

#include "arch.h"
#include "catalog.h"

typedef struct {
    int version;               // 0 if unknown
    const char *full_version;  // "12.4.131"
    const char *names;         // the values of -arch, separated by spaces; empty if unknown
    const char *value_options; // the options that take a value, likewise; empty if unknown
    int max_arch;              // the setting; 0 for none
} Toolkit;

Toolkit toolkit_from_release(const Release *release);
// "CUDA 11.2"
const char *toolkit_title(const Toolkit *toolkit);

// These all respect max_arch.
bool toolkit_has_name(const Toolkit *toolkit, const char *name);
bool toolkit_has(const Toolkit *toolkit, Kind kind, Arch arch);
// The plain targets, ascending.
Numbers toolkit_numbers(const Toolkit *toolkit);
// The toolkit's number for a GPU that it knows under either name, else 0.
int toolkit_number_for(const Toolkit *toolkit, Kind kind, int gpu);
// The highest plain target that is not above `number` and not a Tegra, else the lowest of all.
int toolkit_substitute(const Toolkit *toolkit, Kind kind, int number);
// The target that nvcc builds when it is given none.
int toolkit_default(const Toolkit *toolkit);

bool toolkit_takes_value(const Toolkit *toolkit, const char *option);

// Quirks by version. Between measured releases each keeps the reading that accepts more commands.
bool toolkit_reads_variables(const Toolkit *toolkit);
bool toolkit_empty_value_takes_next(const Toolkit *toolkit);
bool toolkit_groups_brackets(const Toolkit *toolkit);
bool toolkit_checks_every_arch(const Toolkit *toolkit);
bool toolkit_has_ltoir_mode(const Toolkit *toolkit);
bool toolkit_has_lto_flag(const Toolkit *toolkit);
bool toolkit_crashes_on_lto_keyword(const Toolkit *toolkit);
// Whether it refuses this `f` code for coming from a plain arch of an earlier major version.
bool toolkit_refuses_family_code(const Toolkit *toolkit, Image image);

#endif
