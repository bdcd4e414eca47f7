#include "toolkits/package_manager.h"

#include "os/child.h"
#include "os/file.h"
#include "os/places.h"

#include <string.h>

static const PackageManager managers[] = {
#include "installs-managers.inc"
};

const PackageManager *package_manager_find(unsigned sources)
{
    for (size_t i = 0; i < COUNT_OF(managers); i++)
        if (managers[i].source & sources && places_which(managers[i].program))
            return &managers[i];
    return NULL;
}

const char *package_manager_names(unsigned sources)
{
    return sources == SOURCE_CONDA    ? "micromamba, mamba or conda"
           : sources == SOURCE_WHEELS ? "pip or uv"
                                      : "pip, uv, micromamba, mamba or conda";
}

static const char *cause_in(const char *errors)
{
    static const struct {
        char signs[96], cause[96];
    } failures[] = {
#include "installs-failures.inc"
    };
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        Strings signs = text_split(failures[i].signs, "|");
        FOR_EACH (const char *, sign, signs)
            if (strstr(errors, *sign))
                return failures[i].cause;
    }
    return "its own error is above";
}

const char *package_manager_install(const PackageManager *manager, const char *folder,
                                    Strings packages)
{
    Strings argv = strings_concat(STRINGS(manager->program), text_split(manager->words, " "));
    LIST_PUSH(&argv, folder);
    int kept = *manager->live ? -1 : file_open_nameless();
    // Our stdout is the build's, or a shell evaluates it.
    Ending ending = child_run((Child){.job = {strings_concat(argv, packages),
                                              .environment = text_split(manager->variables, " "),
                                              .stdout_to = STDERR, .stderr_to = kept}});
    File errors = {"", 0};
    if (kept > 0 && file_read_open(kept, ANY_SIZE, &errors))
        file_write(STDERR, errors.bytes, errors.length);
    if (child_interruption() || ending.signal)
        return "it was interrupted";
    return ending.code ? cause_in(errors.bytes) : NULL;
}
