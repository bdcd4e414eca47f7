#include "toolkits/install.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "os/child.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/lock.h"
#include "os/report.h"
#include "os/signals.h"
#include "toolkits/layout.h"
#include "toolkits/locate.h"
#include "toolkits/package_manager.h"
#include "toolkits/store.h"

#include <errno.h>
#include <string.h>

#define CONDA_TOOLKIT                                                                              \
    "cuda-nvcc-impl cuda-cudart-dev cuda-cudart-static cuda-driver-dev cuda-profiler-api"
#define WHEEL_TOOLKIT "nvcc cccl profiler"
#define NVIDIAS_LICENCE "NVIDIA's licence for CUDA (docs.nvidia.com/cuda/eula)"

enum { TOOLKIT_MEGABYTES = 100, GXX_MEGABYTES = 140 };

typedef struct {
    const char *title, *licence;
    int megabytes;
    unsigned sources;
    Strings conda_packages, wheels;
} Parcel;

// Leaves nothing in `folder` if it fails.
static const char *fetch(Parcel parcel, const char *entry, const char *folder)
{
    const PackageManager *manager = package_manager_find(parcel.sources);
    if (!manager)
        return text_format("%s is not installed, and fetching it needs %s on PATH; micromamba is "
                           "one file, and needs no root",
                           parcel.title, package_manager_names(parcel.sources));
    report("fetching %s with %s: about %d MB, under %s, into %s", parcel.title, manager->program,
           parcel.megabytes, parcel.licence, entry);
    store_remove(folder);
    const char *cause =
        manager->source == SOURCE_WHEELS
            ? package_manager_install(manager, path_join(folder, STORE_WHEELS), parcel.wheels)
            : package_manager_install(manager, folder, parcel.conda_packages);
    if (!cause) {
        // conda and its kin end by saying the opposite.
        report("fetched %s; there is nothing to activate", parcel.title);
        return NULL;
    }
    store_remove(folder);
    return text_format("%s could not install %s: %s", manager->program, parcel.title, cause);
}

static const char *cannot_write(void)
{
    return text_format("cannot write %s: %s; set XDG_DATA_HOME to a writable place with room",
                       store_folder() ? store_folder() : "a home folder", strerror(errno));
}

static const char *finish(int lock, const char *problem)
{
    lock_release_file(lock);
    if (child_interruption())
        process_exit_like((Ending){.signal = child_interruption()});
    signals_release();
    return problem;
}

static Parcel toolkit_parcel(int version, CudaLibraries libraries, bool with_compiler)
{
    const char *release = version_text(version);
    Strings names = cuda_library_names(libraries);
    Parcel parcel = {text_format("CUDA %s", release), NVIDIAS_LICENCE,
                     .sources = SOURCE_CONDA | (version >= VERSION(13, 0) ? SOURCE_WHEELS : 0),
                     .conda_packages = STRINGS(text_format("cuda-version=%s", release))};
    if (names.count)
        parcel.title = with_compiler
                           ? text_format("%s and %s", parcel.title, strings_join(names, ", "))
                           : text_format("%s for %s", strings_join(names, ", "), parcel.title);
    if (with_compiler) {
        parcel.megabytes = TOOLKIT_MEGABYTES;
        strings_extend(&parcel.conda_packages, text_split(CONDA_TOOLKIT, " "));
        strings_extend(&names, text_split(WHEEL_TOOLKIT, " "));
    }
    FOR_EACH (const CudaLibrary, library, libraries) {
        parcel.megabytes += text_take_number(&(const char *){library->megabytes});
        LIST_PUSH(&parcel.conda_packages, library->conda);
    }
    parcel.wheels = STRINGS(install_wheel_requirement(strings_join(names, ","), version));
    return parcel;
}

const char *install_wheel_requirement(const char *parts, int version)
{
    return text_format("cuda-toolkit[%s]==%s.*", parts, version_text(version));
}

static bool has_nvcc(const char *entry, int version, int seconds, Nvcc *nvcc)
{
    return locate_at(store_nvcc(entry), seconds, nvcc) && nvcc->toolkit.version == version;
}

static const char *add_toolkit(const char *entry, int version, CudaLibraries libraries, int seconds,
                               Nvcc *nvcc)
{
    const char *problem = fetch(toolkit_parcel(version, libraries, true), entry, entry);
    if (problem)
        return problem;
    if (!has_nvcc(entry, version, seconds, nvcc))
        problem = text_format("the packages of CUDA %s have no nvcc of that release that runs here",
                              version_text(version));
    else if (!store_mark(entry, true))
        problem = cannot_write();
    if (problem)
        store_remove(entry);
    return problem;
}

// Build folders and programs have recorded the toolkit's path, so it grows in place.
static const char *add_libraries(const char *entry, const Nvcc *nvcc, CudaLibraries wanted,
                                 int seconds)
{
    Layout layout = layout_of(nvcc, seconds);
    CudaLibraries lacking = layout_lacks(&layout, wanted);
    if (!lacking.count)
        return NULL;
    Parcel parcel = toolkit_parcel(nvcc->toolkit.version, lacking, false);
    parcel.sources = fs_exists(path_join(entry, STORE_WHEELS)) ? SOURCE_WHEELS : SOURCE_CONDA;
    const char *staged = path_join(store_folder(), "new-libraries");
    const char *problem = fetch(parcel, entry, staged);
    if (!problem && !store_merge(staged, entry))
        problem = cannot_write();
    store_remove(staged);
    return problem;
}

const char *install_toolkit(int version, CudaLibraries libraries, int seconds, Nvcc *nvcc)
{
    int lock = store_lock();
    if (lock < 0)
        return cannot_write();
    const char *entry = text_format("%s/" STORE_CUDA "%s", store_folder(), version_text(version));
    const char *problem = store_is_complete(entry) && has_nvcc(entry, version, seconds, nvcc)
                              ? add_libraries(entry, nvcc, libraries, seconds)
                              : add_toolkit(entry, version, libraries, seconds, nvcc);
    if (!problem) {
        Layout layout = layout_of(nvcc, seconds);
        Strings lacking = cuda_library_names(layout_lacks(&layout, libraries));
        if (lacking.count)
            problem = text_format("the packages of CUDA %s have no %s", version_text(version),
                                  strings_join(lacking, ", "));
    }
    return finish(lock, problem);
}

static const char *add_gxx(const char *entry, int major)
{
    const char *processor = host_processor();
    const char *platform = text_equal(processor, "x86_64") ? "64" : processor;
    // No toolkit clashes with the headers of this glibc, and what is built with them runs on later
    // ones.
    Parcel parcel = {text_format("g++ %d", major), "the GNU GPL", GXX_MEGABYTES, SOURCE_CONDA,
                     .conda_packages =
                         STRINGS(text_format("gxx_impl_linux-%s<%d", platform, major + 1),
                                 text_format("sysroot_linux-%s<=2.28", platform))};
    const char *problem = fetch(parcel, entry, entry);
    if (problem)
        return problem;
    // It has a C library of its own, and would not see the headers of the system's other libraries.
    const char *script = text_format(
        "#!/bin/sh\nexec %s \"$@\" -idirafter /usr/local/include -idirafter "
        "/usr/include/%s-linux-gnu -idirafter /usr/include\n",
        quote_sh(text_format("%s/bin/%s-conda-linux-gnu-g++", entry, processor)), processor);
    const char *path = path_join(entry, STORE_GXX);
    if (fs_make_directories(path_parent(path)) && file_ensure(path, script, 0755) &&
        store_mark(entry, true))
        return NULL;
    problem = cannot_write();
    store_remove(entry);
    return problem;
}

const char *install_gxx(int major, const char **gxx)
{
    int lock = store_lock();
    if (lock < 0)
        return cannot_write();
    const char *entry = text_format("%s/" STORE_GCC "%d", store_folder(), major);
    *gxx = path_join(entry, STORE_GXX);
    return finish(lock, store_is_complete(entry) ? NULL : add_gxx(entry, major));
}
