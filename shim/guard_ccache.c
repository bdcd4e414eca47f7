// The program under the name ccache: the real one, told to ask for our fingerprint.
#include "cli.h"
#include "roles.h"

#include "base/path.h"
#include "intercept/build_env.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"

#include <stdlib.h>

void guard_ccache(const char *self, Strings words)
{
    const char *shaped_dir = self ? shaped_link_of(self).directory : NULL;
    Job job = {0};
    if (shaped_dir)
        job.environment = build_env_for_ccache(shaped_dir);
    Strings directories = places_on_path();
    for (size_t i = 0; i < directories.count && !job.argv.count; i++) {
        const char *path = path_join(directories.items[i], "ccache");
        if (fs_is_program(path) && !locate_is_shim(path))
            LIST_PUSH(&job.argv, path);
    }
    // With ccache gone, a build that recorded this link just runs its compiler.
    strings_extend(&job.argv, words);
    if (!job.argv.count) {
        report("ccache is not on PATH");
        exit(EXIT_NO_NVCC);
    }
    process_exec(job);
}
