// Stands in for libcuda.so.1.
//   FAKE_GPUS          compute capabilities, such as "8.6 9.0"
//   FAKE_DRIVER        its CUDA version as the driver gives it; 13020 if unset
//   FAKE_DRIVER_FAULT  hang, crash, rubbish, error, or the number of an error
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ATTRIBUTE_MAJOR = 75, ERROR_NO_DEVICE = 100, ERROR_UNKNOWN = 999 };

static const char *variable(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value ? value : otherwise;
}

// Ten times the capability of one GPU; 0 past the last.
static int capability(int ordinal)
{
    const char *at = variable("FAKE_GPUS", "");
    double value = 0;
    for (int i = 0; i <= ordinal; i++) {
        char *end;
        value = strtod(at, &end);
        at = end;
    }
    return (int)(value * 10 + 0.01);
}

int cuInit(unsigned flags)
{
    (void)flags;
    const char *fault = variable("FAKE_DRIVER_FAULT", "");
    while (strcmp(fault, "hang") == 0)
        pause();
    if (strcmp(fault, "crash") == 0)
        raise(SIGKILL);
    if (strcmp(fault, "rubbish") == 0) {
        puts("gpu 3.5 on stdout");
        fflush(stdout);
        fputs("rubbish on stderr\n", stderr);
    }
    if (strtol(fault, NULL, 10))
        return (int)strtol(fault, NULL, 10);
    if (strcmp(fault, "error") == 0)
        return ERROR_UNKNOWN;
    return capability(0) ? 0 : ERROR_NO_DEVICE;
}

int cuDriverGetVersion(int *version)
{
    *version = (int)strtol(variable("FAKE_DRIVER", "13020"), NULL, 10);
    return 0;
}

int cuDeviceGetCount(int *count)
{
    for (*count = 0; capability(*count);)
        ++*count;
    return 0;
}

int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    *value = attribute == ATTRIBUTE_MAJOR ? capability(device) / 10 : capability(device) % 10;
    return 0;
}

int cuDeviceGetName(char *name, int size, int device)
{
    snprintf(name, (size_t)size, "Fake GPU %d", device);
    return 0;
}
