/* The calls of NVIDIA's samples that read options such as --size=5 from the command line. */
#pragma once
#pragma GCC system_header
#include <fstream>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>
#include <strings.h>

#ifndef EXIT_WAIVED
#define EXIT_WAIVED 2
#endif

namespace nvcc_shim_samples
{
inline const char *without_dashes(const char *argument)
{
    return argument + strspn(argument, "-");
}

/* What follows the name in the last argument that starts with it, or NULL. */
inline const char *after_name(int argc, const char **argv, const char *name)
{
    for (int i = argc - 1; i > 0; i--)
        if (strncasecmp(without_dashes(argv[i]), name, strlen(name)) == 0)
            return without_dashes(argv[i]) + strlen(name);
    return NULL;
}

inline const char *number_of(int argc, const char **argv, const char *name)
{
    const char *rest = after_name(argc, argv, name);
    return rest ? rest + (*rest == '=') : "";
}
} // namespace nvcc_shim_samples

inline bool checkCmdLineFlag(int argc, const char **argv, const char *name)
{
    for (int i = 1; i < argc; i++) {
        const char *option = nvcc_shim_samples::without_dashes(argv[i]);
        if (strcspn(option, "=") == strlen(name) && strncasecmp(option, name, strlen(name)) == 0)
            return true;
    }
    return false;
}

inline int getCmdLineArgumentInt(int argc, const char **argv, const char *name)
{
    return atoi(nvcc_shim_samples::number_of(argc, argv, name));
}

inline float getCmdLineArgumentFloat(int argc, const char **argv, const char *name)
{
    return (float)atof(nvcc_shim_samples::number_of(argc, argv, name));
}

inline bool getCmdLineArgumentString(int argc, const char **argv, const char *name, char **value)
{
    const char *rest = nvcc_shim_samples::after_name(argc, argv, name);
    *value = const_cast<char *>(rest && *rest ? rest + 1 : rest);
    return rest != NULL;
}
