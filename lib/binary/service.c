#include "binary/service.h"

#include "target/gpus.h"

// A device link compiles LTO IR for its own target or, like PTX, for any later one.
static bool lto_links_for(Image image, int gpu)
{
    image.kind = KIND_PTX;
    return image_runs_on(image, gpu) != RUNS_NOT;
}

static Service service_of_fatbin(const Fatbin *fatbin, int gpu, int driver)
{
    Runs without_link = RUNS_NOT;
    bool links = false, is_built_for_gpu = false;
    FOR_EACH (Image, image, fatbin->images) {
        Runs runs = driver_runs_image(driver, *image, gpu);
        if (image->kind != KIND_LTO) {
            without_link = runs > without_link ? runs : without_link;
        } else if (!fatbin->is_linked) {
            links |= lto_links_for(*image, gpu);
            is_built_for_gpu |= runs != RUNS_NOT;
        }
    }
    if (without_link == RUNS_NOT ? links : without_link == RUNS_BY_JIT && is_built_for_gpu)
        return (Service){RUNS_NATIVELY, 1, .awaits_link = true};
    return (Service){without_link, .served = without_link != RUNS_NOT};
}

static Service service_of_all(Fatbins fatbins, int gpu, int driver)
{
    Service all = {.runs = RUNS_NATIVELY};
    FOR_EACH (Fatbin, fatbin, fatbins) {
        Service one = service_of_fatbin(fatbin, gpu, driver);
        all.served += one.served;
        all.awaits_link |= one.awaits_link;
        all.runs = one.runs < all.runs ? one.runs : all.runs;
    }
    return all;
}

// sm_80, sm_86 and sm_90 are two generations.
static size_t count_generations(const Fatbin *fatbin)
{
    bool is_counted[ARCH_HIGHEST / 10 + 1] = {false};
    size_t count = 0;
    FOR_EACH (Image, image, fatbin->images) {
        count += !is_counted[image->code.number / 10];
        is_counted[image->code.number / 10] = true;
    }
    return count;
}

static size_t most_generations(Fatbins fatbins)
{
    size_t most = 0;
    FOR_EACH (Fatbin, fatbin, fatbins)
        if (count_generations(fatbin) > most)
            most = count_generations(fatbin);
    return most;
}

// How the GPU runs most of the fatbins that have code for at least so many generations.
static Runs runs_most(Fatbins fatbins, size_t generations, int gpu, int driver)
{
    size_t all = 0, served = 0, native = 0;
    FOR_EACH (Fatbin, fatbin, fatbins) {
        if (count_generations(fatbin) < generations)
            continue;
        Service service = service_of_fatbin(fatbin, gpu, driver);
        all++;
        served += service.served;
        native += service.runs == RUNS_NATIVELY;
    }
    return 2 * native > all ? RUNS_NATIVELY : 2 * served > all ? RUNS_BY_JIT : RUNS_NOT;
}

Service device_code_service_with(const DeviceCode *code, int gpu, int driver)
{
    Service service = service_of_all(code->fatbins, gpu, driver);
    if (service.runs)
        return service;
    bool links_anew = code->link_inputs.count &&
                      service_of_all(code->link_inputs, gpu, driver).runs &&
                      code->fatbins.count - service.served <= code->links;
    if (links_anew)
        return (Service){RUNS_BY_JIT, .served = code->fatbins.count};
    if (code->needs != NEEDS_ALL_FATBINS)
        service.runs =
            runs_most(code->fatbins,
                      code->needs == NEEDS_GENERAL_FATBINS ? most_generations(code->fatbins) : 0,
                      gpu, driver);
    return service;
}

Service device_code_service(const DeviceCode *code, int gpu)
{
    return device_code_service_with(code, gpu, 0);
}
