#include "target/gpus.h"

#include "target/catalog.h"

enum { ORIN = 87, LAST_BEFORE_ORIN = 86 };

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

Runs driver_runs_image(int driver, Image image, int gpu)
{
    if (driver && driver < image.oldest_driver)
        return RUNS_NOT;
    Runs runs = image_runs_on(image, gpu);
    return !runs && gpu == ORIN && driver >= DRIVER_FOR_SM_80_ON_ORIN
               ? image_runs_on(image, LAST_BEFORE_ORIN)
               : runs;
}

Runs driver_runs_images(int driver, Images images, int gpu)
{
    Runs best = RUNS_NOT;
    FOR_EACH (const Image, image, images) {
        Runs runs = driver_runs_image(driver, *image, gpu);
        best = runs > best ? runs : best;
    }
    return best;
}
