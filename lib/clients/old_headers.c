#include "clients/old_headers.h"

#include "base/path.h"
#include "machine/layout.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

#define FOLDER "nvcc-shim.compat"
#define TYPES_HEADER "driver_types.h"
#define TOOLCHAIN_FILE "toolchain.cmake"
#define MADE_HERE "/* Made by nvcc-shim from this machine's toolkit. */\n"

static const struct {
    const char *name, *text;
} own_headers[] = {
#include "compat-files.inc"
};

static const struct {
    char old[32], now[32];
} moved_headers[] = {
#include "compat-headers.inc"
};

static bool write_file(const char *folder, const char *name, const char *text)
{
    const char *path = path_join(folder, name);
    return fs_make_directories(path_parent(path)) && file_ensure(path, text, 0644);
}

static const char *text_of(const char *directory, const char *name)
{
    File file;
    return file_read(path_join(directory, name), ANY_SIZE, &file) ? file.bytes : "";
}

// The last reserved words of cudaDeviceProp get the old names, so its size and layout stay.
static const char *with_old_properties(const char *types)
{
    Strings fields = STRINGS("clockRate", "memoryClockRate", "computeMode", "deviceOverlap",
                             "kernelExecTimeoutEnabled", "maxTexture1DLinear",
                             "singleToDoublePrecisionPerfRatio", "cooperativeMultiDeviceLaunch");
    const char *start = strstr(types, "struct __device_builtin__ cudaDeviceProp");
    const char *count = start ? text_after_marker(start, strlen(start), " reserved[") : NULL;
    const char *rest = count, *end = start ? strstr(start, "\n};") : NULL;
    int words = rest ? text_take_number(&rest) : 0;
    if (words <= (int)fields.count || !end || rest > end || *rest != ']')
        return types;
    return text_format(MADE_HERE "#define NVCC_SHIM_OLD_PROPERTIES\n%.*s%d], %s%s",
                       (int)(count - types), types, words - (int)fields.count,
                       strings_join(fields, ", "), rest + 1);
}

// These would find the toolkit's own TYPES_HEADER beside them, wherever the search path leads.
static Strings headers_that_reach_types(const char *real)
{
    Strings names = fs_glob(real, "*.h"), texts = {0}, found = STRINGS(TYPES_HEADER);
    FOR_EACH (const char *, name, names) {
        *name = path_base(*name);
        LIST_PUSH(&texts, layout_is_cuda_header(*name) ? text_of(real, *name) : "");
    }
    for (size_t next = 0; next < found.count; next++) {
        const char *line = text_format("include \"%s\"", found.items[next]);
        for (size_t i = 0; i < texts.count; i++)
            if (strstr(texts.items[i], line))
                strings_add_once(&found, names.items[i]);
    }
    return strings_from(found.items + 1);
}

static bool write_forwarder(const char *folder, const char *name, const char *before)
{
    return write_file(folder, name,
                      text_format(MADE_HERE "%s#include_next <%s>\n"
                                            "#include \"nvcc-shim/restore.h\"\n",
                                  before, name));
}

static bool write_derived(const char *folder, const char *real)
{
    bool is_whole =
        write_file(folder, TYPES_HEADER, with_old_properties(text_of(real, TYPES_HEADER))) &&
        write_forwarder(folder, "cuda.h", "") &&
        // NVTX is all in its headers now, so an empty archive does for its library.
        write_file(folder, "libnvToolsExt.a", "!<arch>\n");
    Strings names = headers_that_reach_types(real);
    FOR_EACH (const char *, name, names)
        is_whole = is_whole && write_forwarder(folder, *name, "#include \"" TYPES_HEADER "\"\n");
    for (size_t i = 0; i < COUNT_OF(moved_headers) && is_whole; i++)
        if (!fs_exists(path_join(real, moved_headers[i].old)) &&
            fs_exists(path_join(real, moved_headers[i].now)))
            is_whole = write_file(folder, moved_headers[i].old,
                                  text_format(MADE_HERE "#include <%s>\n", moved_headers[i].now));
    return is_whole;
}

// CMake leaves out the directories that the compiler searches by itself, and a later bare rebuild
// lacks our variables. This file makes it name them.
static const char *toolchain_text(Strings search)
{
    Buffer list = {0};
    FOR_EACH (const char *, directory, search)
        buffer_add(&list, text_format(" [==[%s]==]", *directory));
    return text_format("set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES%s)\n"
                       "set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES%s)\n",
                       list.bytes, list.bytes);
}

// gcc ignores an -I for a directory that is on this list, so a hard-coded one cannot get ahead.
static Strings search_path(const char *folder, const char *shaped_root, const char *real)
{
    Strings search = STRINGS(folder);
    const char *shown = path_join(shaped_root, "include"), *moved = path_join(real, "cccl");
    if (!layout_is_among_system(real))
        LIST_PUSH(&search, real);
    if (fs_is_directory(moved))
        LIST_PUSH(&search, moved);
    if (!fs_same_file(shown, real))
        LIST_PUSH(&search, shown);
    return search;
}

static const char *stamp_of(const char *real)
{
    Strings parts = STRINGS(NVCC_SHIM_VERSION, real, fs_identity(real),
                            fs_identity(path_join(real, TYPES_HEADER)));
    for (size_t i = 0; i < COUNT_OF(own_headers); i++)
        LIST_PUSH(&parts, own_headers[i].text);
    return text_hash_name(strings_join(parts, "\n"));
}

OldHeaders old_headers_ensure(const char *shaped_root, const Nvcc *nvcc, int seconds)
{
    const char *folder = path_join(shaped_root, FOLDER);
    const char *real = toolkit_has_quirk(&nvcc->toolkit, QUIRK_LACKS_OLD_NAMES)
                           ? layout_of(nvcc, seconds).headers
                           : NULL;
    OldHeaders headers = {folder, real ? search_path(folder, shaped_root, real) : (Strings){0}};
    const char *stamp = stamp_of(real ? real : "");
    if (text_equal(text_of(folder, "stamp"), stamp))
        return headers;
    bool is_whole = !real || (write_derived(folder, real) &&
                              write_file(folder, TOOLCHAIN_FILE, toolchain_text(headers.search)));
    for (size_t i = 0; i < COUNT_OF(own_headers) && is_whole; i++)
        is_whole = write_file(folder, own_headers[i].name, own_headers[i].text);
    return is_whole && write_file(folder, "stamp", stamp) ? headers : (OldHeaders){0};
}

// nvcc splits these values at commas.
static const char *as_list_item(const char *path)
{
    return strchr(path, ',') ? text_format("\"%s\"", path) : path;
}

Strings old_headers_options(OldHeaders headers, bool with_device_functions)
{
    Strings options = {0};
    FOR_EACH (const char *, directory, headers.search)
        strings_extend(&options, STRINGS("-isystem", as_list_item(*directory)));
    if (with_device_functions)
        strings_extend(
            &options,
            STRINGS("-include", as_list_item(path_join(headers.folder, "nvcc-shim/device.h"))));
    return options;
}

Strings old_headers_variables(OldHeaders headers)
{
    Strings edits = {0}, names = STRINGS("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");
    if (!headers.search.count)
        return edits;
    FOR_EACH (const char *, name, names) {
        const char *own = environment_or(*name, "");
        LIST_PUSH(&edits, text_format("%s=%s%s%s", *name, strings_join(headers.search, ":"),
                                      *own ? ":" : "", own));
    }
    if (!environment_or("CMAKE_TOOLCHAIN_FILE", NULL))
        LIST_PUSH(&edits, environment_edit("CMAKE_TOOLCHAIN_FILE",
                                           path_join(headers.folder, TOOLCHAIN_FILE)));
    return edits;
}
