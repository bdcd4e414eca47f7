#include "binary/scan.h"

#include "base/path.h"
#include "base/pattern.h"
#include "binary/archive.h"
#include "binary/wheel.h"
#include "os/fs.h"

#include <errno.h>
#include <string.h>

static bool is_named_like_compiled(const char *path)
{
    const char *base = path_base(path), *suffix = strrchr(base, '.');
    return strstr(base, ".so.") ||
           (suffix && text_has_word(".o .a .so .cubin .fatbin .ptx .whl .zip", suffix));
}

// For a file of no kind that we know. NULL for plain text, which surely has no device code.
static const char *why_unreadable(const char *path, Span file)
{
    if (!file.length)
        return "it is empty";
    if (archive_is_thin(file))
        return "a thin archive holds no code; name its members";
    if (span_starts_with(file, "#!"))
        return "it is a script; name the program that it starts";
    if (!span_is_text(file))
        return "it is no 64-bit Linux binary, fatbin, cubin, PTX file or wheel; if it is packed, "
               "unpack it first";
    return is_named_like_compiled(path) ? "it holds text, and not what its name says" : NULL;
}

static void scan_file(Visitor visitor, const char *path, bool is_named)
{
    Span file;
    if (!span_open(path, &file)) {
        visitor_report(visitor, path, errno == ESPIPE ? "not a regular file" : strerror(errno));
        return;
    }
    if ((is_named || text_ends_with(path, ".whl")) && wheel_is(file))
        wheel_scan(visitor, path, file.length, is_named);
    else if (is_named && !device_code_knows_kind(file) && why_unreadable(path, file))
        visitor_report(visitor, path, why_unreadable(path, file));
    else
        visitor_read(visitor, path, file, is_named);
    span_close(file);
}

// Build tools probe the compiler with its default target, and leave the results behind.
static bool holds_probes(const char *folder)
{
    const char *name = path_base(folder);
    if (!text_equal(path_base(path_parent(fs_absolute(folder))), "CMakeFiles"))
        return text_equal(name, "meson-private");
    // The folder with this file is named for CMake's version.
    return fs_exists(path_join(folder, "CMakeSystem.cmake")) ||
           pattern_any_matches("CMakeTmp CMakeScratch CheckCUDA _CMakeLTOTest-*", name);
}

static void scan_folder(Visitor visitor, const char *folder)
{
    if (!fs_is_readable(folder))
        visitor_report(visitor, folder, strerror(errno));
    Strings names = fs_list(folder);
    MemMark mark = mem_mark();
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(folder, *name);
        FileType type = fs_link_status(path).type;
        if (type == FILE_DIRECTORY && !holds_probes(path))
            scan_folder(visitor, path);
        else if (type == FILE_REGULAR)
            scan_file(visitor, path, false);
        mem_release_to(mark);
    }
}

void scan_path(Visitor visitor, const char *path)
{
    MemMark mark = mem_mark();
    if (fs_is_directory(path))
        scan_folder(visitor, path);
    else
        scan_file(visitor, path, true);
    mem_release_to(mark);
}
