#include "toolkits/host_compiler.h"

#include "base/path.h"
#include "machine/cache.h"
#include "nvcc/tool_output.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "toolkits/layout.h"
#include "toolkits/store.h"

#include <string.h>

enum { HIGHEST_MAJOR = 40, SECONDS_TO_REMEMBER_REFUSAL = 3600 };

Strings host_compiler_candidates(void)
{
    Strings names = {0}, families = STRINGS("g++", "clang++");
    FOR_EACH (const char *, family, families)
        for (int major = HIGHEST_MAJOR; major >= 0; major--) {
            const char *name = major ? text_format("%s-%d", *family, major) : *family;
            if (places_which(name))
                LIST_PUSH(&names, name);
        }
    return names;
}

static const char *program_of(const char *asked)
{
    asked = asked ? asked : environment_or("NVCC_CCBIN", "gcc");
    return places_which(fs_is_directory(asked) ? path_join(asked, "gcc") : asked);
}

// "works", "refused", or "unknown" for a failure that is not the host compiler's.
static const char *try_compiler(const Nvcc *nvcc, const char *name, bool is_unchecked)
{
    const char *program = program_of(name);
    if (!program)
        return "refused";
    const char *key = text_format("host %s %s %s %s %d", nvcc->path, fs_identity(nvcc->path),
                                  program, fs_identity(program), is_unchecked);
    Strings known = cache_load(key);
    if (known.count)
        return known.items[0];
    const char *scratch =
        fs_make_unique_directory(path_join(places_temporary(), "nvcc-shim."), 0700);
    if (!scratch)
        return "unknown";
    Strings arguments = text_split(HOST_COMPILER_TRIAL, " ");
    LIST_PUSH(&arguments, path_join(scratch, "empty.o"));
    if (name)
        strings_extend(&arguments, STRINGS("-ccbin", name));
    if (is_unchecked)
        LIST_PUSH(&arguments, option_name(OPTION_ANY_HOST_COMPILER));
    Answer answer = probe_ask(nvcc, arguments, STRINGS(environment_edit("TMPDIR", scratch)),
                              HOST_COMPILER_SECONDS);
    fs_remove_tree(scratch);
    const char *outcome = answer.succeeded                          ? "works"
                          : tool_output_host_complaint(answer.text) ? "refused"
                                                                    : "unknown";
    cache_store(key, STRINGS(outcome),
                answer.succeeded ? CACHE_FOREVER : SECONDS_TO_REMEMBER_REFUSAL);
    return outcome;
}

bool host_compiler_is_refused(const Nvcc *nvcc, const char *asked)
{
    return text_equal(try_compiler(nvcc, asked, false), "refused");
}

const char *host_compiler_accepted(const Nvcc *nvcc)
{
    Strings candidates = strings_concat(host_compiler_candidates(), store_find(STORE_GXX));
    FOR_EACH (const char *, name, candidates)
        if (text_equal(try_compiler(nvcc, *name, false), "works"))
            return *name;
    return NULL;
}

int host_compiler_newest_gcc(const Nvcc *nvcc, int seconds)
{
    const char *headers = layout_of(nvcc, seconds).headers;
    File file;
    const char *limit =
        headers && file_read(path_join(headers, "crt/host_config.h"), ANY_SIZE, &file)
            ? text_after_marker(file.bytes, file.length, "gcc versions later than ")
            : NULL;
    int major = limit ? text_take_number(&limit) : 0;
    return major > 0 ? major : 0;
}

const char *host_compiler_replacement(const Nvcc *nvcc, const char *asked, bool is_unchecked)
{
    // Ours could not take the place of a cross compiler.
    if (asked && strstr(path_base(asked), "-linux-") &&
        !text_after(path_base(asked), host_processor()))
        return NULL;
    // A wrapper script may bring a default of its own.
    if ((!asked && !program_of(NULL)) ||
        !text_equal(try_compiler(nvcc, asked, is_unchecked), "refused"))
        return NULL;
    return host_compiler_accepted(nvcc);
}
