#include "gpu.h"

#include "cache.h"
#include "capture.h"
#include "environment.h"
#include "fs.h"
#include "version.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// From the driver API, whose header we do without.
enum { ATTRIBUTE_MAJOR = 75, ATTRIBUTE_MINOR = 76, ERROR_NO_DEVICE = 100 };

// Long enough for one build's compile and link steps to agree, short enough to see a repair.
enum { SECONDS_TO_REMEMBER_FAILURE = 600, DEVICE_LIMIT = 256 };

typedef struct {
    int (*init)(unsigned flags);
    int (*version)(int *version);
    int (*count)(int *count);
    int (*device)(int *device, int ordinal);
    int (*attribute)(int *value, int attribute, int device);
    int (*name)(char *name, int size, int device);
} Driver;

// A function that is missing stays NULL; calling it only crashes the child, which is reported.
static void load(void *library, const char *symbol, void *function_pointer)
{
    void *address = dlsym(library, symbol);
    memcpy(function_pointer, &address, sizeof address);
}

static const char *describe_device(const Driver *driver, int ordinal)
{
    int device = ordinal, major = 0, minor = 0;
    char name[128] = "";
    driver->device(&device, ordinal);
    driver->attribute(&major, ATTRIBUTE_MAJOR, device);
    driver->attribute(&minor, ATTRIBUTE_MINOR, device);
    if (driver->name)
        driver->name(name, sizeof name - 1, device);
    return text_format("gpu %d.%d %.*s\n", major, minor, (int)strcspn(name, "\n"), name);
}

// Runs in the child, since a driver can hang or crash, and leaves threads and descriptors behind.
static void ask_driver(int to)
{
    void *library = dlopen("libcuda.so.1", RTLD_NOW);
    if (!library)
        return;
    Driver driver;
    load(library, "cuInit", &driver.init);
    load(library, "cuDriverGetVersion", &driver.version);
    load(library, "cuDeviceGetCount", &driver.count);
    load(library, "cuDeviceGet", &driver.device);
    load(library, "cuDeviceGetAttribute", &driver.attribute);
    load(library, "cuDeviceGetName", &driver.name);
    int version = 0, count = 0;
    driver.version(&version);
    fs_write_text(to, text_format("driver %d\n", version));
    int error = driver.init(0);
    if (!error)
        driver.count(&count);
    else if (error != ERROR_NO_DEVICE)
        fs_write_text(to, text_format("problem the driver fails to start (error %d)\n", error));
    for (int ordinal = 0; ordinal < count && ordinal < DEVICE_LIMIT; ordinal++)
        fs_write_text(to, describe_device(&driver, ordinal));
}

static Strings ask_in_child(int seconds)
{
    Answer answer = capture((Question){.function = ask_driver, .seconds = seconds});
    if (answer.timed_out)
        return STRINGS(text_format("problem the driver did not answer in %d s", seconds));
    if (!answer.succeeded)
        return STRINGS("problem the driver library crashed");
    return *answer.text ? text_split(answer.text, "\n") : STRINGS("driver 0");
}

static void read_device(Gpus *gpus, const char *line)
{
    size_t length = strcspn(line, " ");
    Arch arch;
    if (arch_parse_number(text_copy(line, length), &arch) && arch.number <= ARCH_HIGHEST)
        LIST_PUSH(&gpus->devices, (Gpu){arch.number, text_trim(line + length)});
    else
        gpus->problem = "the driver reports an impossible compute capability";
}

static Gpus read_answer(Strings lines)
{
    Gpus gpus = {0};
    FOR_EACH (const char *, line, lines) {
        const char *rest;
        if ((rest = text_after(*line, "driver "))) {
            int version = text_take_number(&rest);
            gpus.driver_version = version >= VERSION(1, 0) ? version : 0;
        } else if ((rest = text_after(*line, "gpu "))) {
            read_device(&gpus, rest);
        } else {
            gpus.problem = text_after(*line, "problem ");
        }
    }
    return gpus;
}

Gpus gpu_detect(int seconds)
{
    return read_answer(ask_in_child(seconds));
}

// Cluster nodes share a home, and containers on one node share a boot. NULL if boots have no id.
static const char *cache_key(void)
{
    static const char *const variables[] = {"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER",
                                            "NVIDIA_VISIBLE_DEVICES", "SLURM_JOB_GPUS",
                                            "LD_LIBRARY_PATH"};
    char boot[64] = "";
    int descriptor = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    ssize_t length = read(descriptor, boot, sizeof boot - 1);
    close(descriptor);
    Strings parts = STRINGS("gpus", boot, fs_exists("/dev/nvidiactl") ? "device" : "no device");
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        LIST_PUSH(&parts, environment_edit(variables[i], getenv(variables[i])));
    return length > 0 ? strings_join(parts, "\n") : NULL;
}

Gpus gpu_find(const Settings *settings)
{
    Gpus gpus = {0};
    if (!settings->detect_gpus) {
        FOR_EACH (const int, number, settings->gpus)
            LIST_PUSH(&gpus.devices, (Gpu){*number, ""});
        return gpus;
    }
    const char *key = cache_key();
    Strings lines = key ? cache_load(key) : (Strings){0};
    if (lines.count)
        return read_answer(lines);
    lines = ask_in_child(settings->timeout);
    gpus = read_answer(lines);
    if (key)
        cache_store(key, lines, gpus.problem ? SECONDS_TO_REMEMBER_FAILURE : CACHE_FOREVER);
    return gpus;
}

Numbers gpu_numbers(const Gpus *gpus)
{
    Numbers numbers = {0};
    FOR_EACH (const Gpu, gpu, gpus->devices)
        numbers_insert(&numbers, gpu->number);
    return numbers;
}

bool gpu_driver_loads(const Gpus *gpus, int toolkit_version, Runs how)
{
    int driver = gpus->driver_version;
    if (!driver || driver >= toolkit_version)
        return true;
    // From CUDA 11, SASS also runs on an older driver of the same major version. PTX never does.
    return how == RUNS_NATIVELY && driver >= VERSION(11, 0) &&
           version_major(driver) == version_major(toolkit_version);
}
