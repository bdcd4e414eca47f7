// The targets that one compiler can build. Plain data: a probe and the catalog are its two sources.
#ifndef TOOLKIT_H
#define TOOLKIT_H

#include "target/catalog.h"

typedef struct {
    int version;              // 0 if unknown
    const char *full_version; // "12.4.131"
    const char *names;        // its targets and keywords, separated by spaces; empty if unknown
} Toolkit;

Toolkit toolkit_from_release(const Release *release);
// "CUDA 11.2"
const char *toolkit_title(const Toolkit *toolkit);
// The same toolkit with only the targets in that range. 0 is no limit.
Toolkit toolkit_between(const Toolkit *toolkit, int lowest, int highest);

bool toolkit_has_name(const Toolkit *toolkit, const char *name);
bool toolkit_has(const Toolkit *toolkit, ImageKind kind, Arch arch);
// The plain targets, ascending.
Numbers toolkit_numbers(const Toolkit *toolkit);
// The toolkit's number for a GPU that it knows under either name, else 0.
int toolkit_number_for(const Toolkit *toolkit, ImageKind kind, int gpu);
// The highest plain target that is not above `number` and not a Tegra, else the lowest of all.
int toolkit_substitute(const Toolkit *toolkit, ImageKind kind, int number);
// The target that it builds when it is given none.
int toolkit_default(const Toolkit *toolkit);

bool toolkit_has_quirk(const Toolkit *toolkit, Quirk quirk);
// Whether it refuses this `f` code for coming from a plain arch of an earlier major version.
bool toolkit_refuses_family_code(const Toolkit *toolkit, Image image);
// Whether only ptxas refuses this impossible image: `a` code from an earlier suffixed arch.
bool toolkit_leaves_to_ptxas(const Toolkit *toolkit, Image image);

#endif
