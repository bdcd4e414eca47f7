#include "target/gpus.h"

#include "base/version.h"
#include "target/catalog.h"

Numbers gpus_numbers(const Gpus *gpus)
{
    Numbers numbers = {0};
    FOR_EACH (const Gpu, gpu, gpus->devices)
        numbers_insert(&numbers, gpu->number);
    return numbers;
}

bool gpus_driver_loads(const Gpus *gpus, int toolkit_version, Runs how)
{
    int driver = gpus->driver_version;
    if (!driver || driver >= toolkit_version)
        return true;
    const Release *release = catalog_find(toolkit_version);
    if (release && *release->jit_from && driver >= version_parse(release->jit_from))
        return true;
    // From CUDA 11, SASS also runs on an older driver of the same major version. PTX does not.
    return how == RUNS_NATIVELY && driver >= VERSION(11, 0) &&
           version_major(driver) == version_major(toolkit_version);
}
