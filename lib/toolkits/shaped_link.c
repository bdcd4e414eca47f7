#include "toolkits/shaped_link.h"

#include "base/path.h"
#include "os/fs.h"

enum { LINK_LIMIT = 8 };

ShapedLink shaped_link_of(const char *program)
{
    for (int links = 0; program && links < LINK_LIMIT; links++) {
        const char *bin = path_parent(program);
        const char *directory =
            text_ends_with(bin, "/bin") ? path_parent(bin) : path_join(bin, "..");
        const char *compiler = fs_link_target(path_join(directory, COMPILER_LINK));
        if (compiler)
            return (ShapedLink){links ? fs_resolve(directory) : fs_absolute(directory), compiler,
                                fs_link_target(path_join(directory, FLAGS_LINK))};
        const char *target = fs_link_target(program);
        if (!target || !text_equal(path_base(target), "nvcc"))
            break;
        program = *target == '/' ? target : path_join(bin, target);
    }
    return (ShapedLink){0};
}
