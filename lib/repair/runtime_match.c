#include "repair/runtime_match.h"

#include "base/path.h"
#include "base/version.h"
#include "os/fs.h"
#include "repair/link_inputs.h"

#define MARK "nvcc-shim: CUDART_VERSION "
#define ADVICE "Name the build's own toolkit in NVCC_SHIM_NVCC, and build again from clean"

enum { CUDART_MAJOR_UNIT = 1000, FIRST_MAJOR_WITH_NEW_LAUNCHES = 13 };

// 0 if the folder has no runtime that shows its release.
static int major_in(const char *folder)
{
    Strings libraries = fs_glob(folder, "libcudart.so.[0-9]*");
    const char *number =
        libraries.count ? text_after(path_base(libraries.items[0]), "libcudart.so.") : "0";
    return text_take_number(&number);
}

// 0 if it links no runtime that can be seen.
static int linked_major(const FailedCommand *command)
{
    Strings inputs = command_inputs(command), libraries = command_folders(command, "-l");
    if (!command->links)
        return 0;
    FOR_EACH (const char *, input, inputs)
        if (text_after(path_base(*input), "libcudart"))
            return major_in(path_parent(*input));
    if (!command->decision && !strings_contain(libraries, "cudart") &&
        !strings_contain(libraries, "cudart_static"))
        return 0;
    Strings folders =
        command->decision ? command_folders(command, "-L") : link_inputs_folders(command);
    FOR_EACH (const char *, folder, folders)
        if (major_in(*folder))
            return major_in(*folder);
    return command->decision ? version_major(command->nvcc->toolkit.version) : 0;
}

typedef struct {
    int major; // of the runtime
    const char *mix;
} Match;

static int marked_major(const LinkObject *object)
{
    FOR_EACH (const Section, section, object->elf.sections) {
        Span part;
        const char *text = text_equal(section->name, ".comment") &&
                                   span_part(object->bytes, section->offset, section->size, &part)
                               ? span_copy(part)
                               : NULL;
        const char *number = text ? text_after_marker(text, section->size, MARK) : NULL;
        if (number)
            return text_take_number(&number) / CUDART_MAJOR_UNIT;
    }
    return 0;
}

static void check_mark(const LinkObject *object, void *state)
{
    Match *match = state;
    int major = marked_major(object);
    if (major && major != match->major)
        match->mix = text_format("a repair gave %s the headers of CUDA %d, but this link has the "
                                 "runtime of CUDA %d. " ADVICE,
                                 object->path, major, match->major);
}

const char *runtime_match_objects(const FailedCommand *command)
{
    Match match = {.major = linked_major(command)};
    if (match.major)
        link_inputs_visit(command, check_mark, &match);
    return match.mix;
}

const char *runtime_match_our_headers(const FailedCommand *command)
{
    int linked = linked_major(command), own = version_major(command->nvcc->toolkit.version);
    return linked && linked != own
               ? text_format("the headers at hand are those of CUDA %d, but the command links the "
                             "runtime of CUDA %d. " ADVICE,
                             own, linked)
               : NULL;
}

// The code that nvcc writes to launch a kernel shows which side of CUDA 13 it is from.
static void check_launches(const LinkObject *object, void *state)
{
    Match *match = state;
    bool has_kernels = false, has_new_launches = false;
    LinkSymbols symbols = link_inputs_symbols(object);
    FOR_EACH (const LinkSymbol, symbol, symbols) {
        has_kernels |= text_equal(symbol->name, "__cudaPopCallConfiguration");
        has_new_launches |= text_after(symbol->name, "__cudaLaunchKernel") != NULL;
    }
    if (has_kernels && has_new_launches != (match->major >= FIRST_MAJOR_WITH_NEW_LAUNCHES))
        match->mix = text_format("the libraries at hand are those of CUDA %d, but another release "
                                 "compiled %s. " ADVICE,
                                 match->major, object->path);
    check_mark(object, state);
}

const char *runtime_match_our_libraries(const FailedCommand *command)
{
    Match match = {.major = version_major(command->nvcc->toolkit.version)};
    link_inputs_visit(command, check_launches, &match);
    return match.mix;
}
