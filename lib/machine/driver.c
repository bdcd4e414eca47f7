#include "machine/driver.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/cache.h"
#include "os/capture.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"

#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define LIBRARY "/usr/local/cuda/lib/libcuda.dylib"
#else
#define LIBRARY "libcuda.so.1"
#endif

// From the driver API, whose header we do without.
enum { ATTRIBUTE_MAJOR = 75, ATTRIBUTE_MINOR = 76, ERROR_NO_DEVICE = 100 };

// Long enough for one build's compile and link steps to agree, short enough to see a repair.
enum { SECONDS_TO_REMEMBER_FAILURE = 600, SECONDS_TO_REMEMBER_ABSENCE = 60, DEVICE_LIMIT = 256 };

typedef struct {
    int (*init)(unsigned flags);
    int (*version)(int *version);
    int (*count)(int *count);
    int (*device)(int *device, int ordinal);
    int (*attribute)(int *value, int attribute, int device);
    int (*name)(char *name, int size, int device);
} Driver;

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
    void *library = host_load_library(LIBRARY);
    if (!library)
        return;
    // A function that is missing stays NULL; calling it only crashes the child, which is reported.
    Driver driver;
    host_find_function(library, "cuInit", &driver.init);
    host_find_function(library, "cuDriverGetVersion", &driver.version);
    host_find_function(library, "cuDeviceGetCount", &driver.count);
    host_find_function(library, "cuDeviceGet", &driver.device);
    host_find_function(library, "cuDeviceGetAttribute", &driver.attribute);
    host_find_function(library, "cuDeviceGetName", &driver.name);
    int version = 0, count = 0;
    driver.version(&version);
    file_write_text(to, text_format("driver %d\n", version));
    int error = driver.init(0);
    if (!error)
        driver.count(&count);
    else if (error != ERROR_NO_DEVICE)
        file_write_text(to, text_format("fault %d %d\n", DRIVER_ERROR, error));
    for (int ordinal = 0; ordinal < count && ordinal < DEVICE_LIMIT; ordinal++)
        file_write_text(to, describe_device(&driver, ordinal));
}

static Strings ask_in_child(int seconds)
{
    Answer answer = capture((Question){.function = ask_driver, .seconds = seconds});
    if (!answer.succeeded)
        return STRINGS(text_format("fault %d 0", answer.timed_out ? DRIVER_HANGS : DRIVER_CRASHES));
    return *answer.text ? text_split(answer.text, "\n") : STRINGS("driver 0");
}

static void read_device(DriverAnswer *answer, const char *line)
{
    size_t length = strcspn(line, " ");
    Arch arch;
    if (arch_parse_number(text_copy(line, length), &arch) && arch.number <= ARCH_HIGHEST)
        LIST_PUSH(&answer->gpus.devices, (Gpu){arch.number, text_trim(line + length)});
    else
        answer->fault = DRIVER_TALKS_NONSENSE;
}

static DriverAnswer read_answer(Strings lines)
{
    DriverAnswer answer = {0};
    FOR_EACH (const char *, line, lines) {
        const char *rest;
        if ((rest = text_after(*line, "driver "))) {
            int version = text_take_number(&rest);
            answer.gpus.driver_version = version >= VERSION(1, 0) ? version : 0;
        } else if ((rest = text_after(*line, "gpu "))) {
            read_device(&answer, rest);
        } else if ((rest = text_after(*line, "fault "))) {
            answer.fault = (DriverFault)text_take_number(&rest);
            answer.error = (int)strtol(rest, NULL, 10);
        }
    }
    return answer;
}

DriverAnswer driver_ask(int seconds)
{
    return read_answer(ask_in_child(seconds));
}

// Cluster nodes share a home, and containers on one node share a boot. NULL if boots have no id.
static const char *cache_key(void)
{
    static const char *const variables[] = {"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER",
                                            "NVIDIA_VISIBLE_DEVICES", "SLURM_JOB_GPUS",
                                            "LD_LIBRARY_PATH"};
    const char *boot = host_boot_id();
    if (!boot)
        return NULL;
    Strings parts = STRINGS("driver", boot, fs_exists("/dev/nvidiactl") ? "device" : "no device");
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        LIST_PUSH(&parts, environment_edit(variables[i], environment_get(variables[i])));
    return strings_join(parts, "\n");
}

// Changes when a libcuda is installed or mounted, as WSL2 and containers do without a new boot.
static const char *library_stamp(void)
{
    Strings identities = STRINGS("stamp", fs_identity("/etc/ld.so.cache"));
    Strings directories = text_split(environment_or("LD_LIBRARY_PATH", ""), ":");
    FOR_EACH (const char *, directory, directories)
        LIST_PUSH(&identities, fs_identity(path_join(*directory, LIBRARY)));
    return strings_join(identities, " ");
}

static long lifetime_of(DriverAnswer answer)
{
    if (answer.fault)
        return SECONDS_TO_REMEMBER_FAILURE;
    return answer.gpus.devices.count ? CACHE_FOREVER : SECONDS_TO_REMEMBER_ABSENCE;
}

Gpus driver_gpus(const Settings *settings)
{
    if (!settings_is(settings, GPUS_IS_AUTO)) {
        Gpus named = {.are_named = !settings_is(settings, GPUS_IS_NONE)};
        Numbers numbers = settings_numbers(settings, SETTING_GPUS);
        FOR_EACH (const int, number, numbers)
            LIST_PUSH(&named.devices, (Gpu){*number, ""});
        return named;
    }
    const char *key = cache_key();
    Strings lines = key ? cache_load(key) : (Strings){0};
    DriverAnswer answer = read_answer(lines);
    if (answer.gpus.devices.count || (lines.count && strings_contain(lines, library_stamp())))
        return answer.gpus;
    lines = strings_concat(STRINGS(library_stamp()),
                           ask_in_child(settings_number(settings, SETTING_TIMEOUT)));
    answer = read_answer(lines);
    if (key)
        cache_store(key, lines, lifetime_of(answer));
    return answer.gpus;
}
