// Which installed tool is taken, and the store of `--cuda` when its disk fails it.
#include "scene.h"
#include "unit.h"

#include "base/path.h"
#include "base/version.h"
#include "os/environment.h"
#include "os/fs.h"
#include "toolkits/assembler.h"
#include "toolkits/host_compiler.h"
#include "toolkits/inside.h"
#include "toolkits/install.h"
#include "toolkits/provide.h"
#include "toolkits/shaped_link.h"
#include "toolkits/store.h"

#include <string.h>

static void expect_within(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected ...%s... in: %s", part, text ? text : "no text");
}

static const char *ptxas_of(const char *release, const char *siblings)
{
    const char *path = path_join(release, "ptxas");
    scene_write_script(path, text_format("echo \"--gpu-name <n> Allowed values for this option: "
                                         "'sm_120'. Tools, release %s, V\"",
                                         release));
    Strings names = scene_words(siblings);
    FOR_EACH (const char *, name, names)
        scene_write_script(path_join(release, *name), "");
    return path;
}

static void an_assembler_with_both_siblings_beats_an_older_one(void **state)
{
    (void)state;
    Strings candidates =
        STRINGS("gone/ptxas", ptxas_of("12.8", "nvlink"), ptxas_of("13.0", "fatbinary nvlink"),
                ptxas_of("12.9", "fatbinary"));
    Assembler best = assembler_find_among(candidates, (Numbers){&(int){120}, 1, 1}, &(Gpus){0}, 60);
    assert_int_equal(best.toolkit.version, VERSION(13, 0));
}

// It refuses every host compiler whose name lacks `accepted`.
static Nvcc nvcc_that_accepts(const char *accepted)
{
    const char *path = fs_absolute(text_format("cuda-%s/bin/nvcc", accepted));
    scene_write_script(path, text_format("case $* in *'-ccbin '*%s*) exit; esac\n"
                                         "echo '#error -- unsupported GNU version'; exit 1",
                                         accepted));
    scene_write_script("bin/gcc", "");
    environment_apply(STRINGS(environment_edit("PATH", fs_absolute("bin")), "NVCC_CCBIN"));
    return (Nvcc){path, path, .behind = "", .toolkit = scene_toolkit("12.4")};
}

static void a_host_compiler_is_replaced_only_if_nvcc_has_refused_it(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_that_accepts("9");
    scene_write_script("bin/g++-9", "");
    scene_write_script("release-9/gcc", "");
    assert_string_equal(host_compiler_replacement(&nvcc, NULL, false), "g++-9");
    assert_null(host_compiler_replacement(&nvcc, "release-9", false));
    // A wrapper script may have a default of its own.
    assert_true(fs_remove("bin/gcc"));
    assert_null(host_compiler_replacement(&nvcc, NULL, false));
    // Without a trial nothing is known.
    scene_write_script("bin/g++-14", "");
    environment_apply(STRINGS("TMPDIR=/dev/null"));
    assert_false(host_compiler_is_refused(&nvcc, "g++-14"));
}

static void nvcc_gets_a_linker_only_where_the_system_has_none(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_that_accepts("9");
    scene_write_script("bin/g++-9", "");
    expect_within(provide_host_compiler(&nvcc, "shaped", 60).remark, "nvcc gets g++-9");
    assert_string_equal(strings_join(fs_list("shaped/" HOST_FOLDER), " "), "g++ gcc");
    scene_write_script("bin/g++", "");
    provide_host_compiler(&nvcc, "shaped", 60);
    assert_string_equal(strings_join(fs_list("shaped/" HOST_FOLDER), " "), "gcc");

    environment_apply(STRINGS("NVCC_CCBIN=gcc"));
    assert_null(provide_host_compiler(&nvcc, "shaped", 60).remark);
    environment_apply(STRINGS("NVCC_CCBIN"));
    assert_false(fs_exists("shaped/" HOST_FOLDER));
}

static void a_host_compiler_that_cannot_be_provided_has_its_reason(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_that_accepts("9");
    expect_within(provide_host_compiler(&nvcc, "shaped", 60).problem, "name no release of g++");
    scene_write("cuda-9/include/cuda_runtime.h", "");
    expect_within(provide_host_compiler(&nvcc, "shaped", 60).problem, "name no release of g++");
    scene_write_script("bin/g++-9", "");
    expect_within(provide_host_compiler(&nvcc, "/dev/null", 60).problem, "cannot write /dev/null/");
    scene_set_disk_full(true);
    Provided provided = provide_host_compiler(&nvcc, "shaped", 60);
    scene_set_disk_full(false);
    expect_within(provided.problem, "cannot write shaped/");
}

static void without_a_home_nothing_is_installed(void **state)
{
    (void)state;
    const char *gxx;
    environment_apply(STRINGS("HOME", "_NVCC_SHIM_HOME", "_NVCC_SHIM_XDG_DATA_HOME"));
    assert_int_equal(store_entries().count, 0);
    assert_false(store_owns("/usr/bin/nvcc"));
    expect_within(install_gxx(13, &gxx), "cannot write a home folder");
}

// The package manager runs `script` in the folder that it is to fill.
static void package_manager_that(const char *name, const char *script)
{
    scene_write_script(
        path_join("bin", name),
        text_format("until [ \"$1\" = --prefix ] || [ \"$1\" = --target ]; do shift; "
                    "done\nmkdir -p \"$2\" && cd \"$2\" && %s",
                    script));
}

static const char *problem_of_gxx(void)
{
    const char *gxx;
    scene_hold_messages();
    const char *problem = install_gxx(13, &gxx);
    scene_messages();
    return problem;
}

static void a_gxx_counts_only_once_it_is_whole(void **state)
{
    (void)state;
    Strings obstacles = STRINGS("touch for-nvcc", "mkdir -p " STORE_GXX);
    FOR_EACH (const char *, obstacle, obstacles) {
        package_manager_that("micromamba", *obstacle);
        expect_within(problem_of_gxx(), "set XDG_DATA_HOME");
        assert_int_equal(store_entries().count, 0);
    }
    package_manager_that("micromamba", "true");
    assert_null(problem_of_gxx());
    package_manager_that("micromamba", "false");
    assert_null(problem_of_gxx());
    assert_int_equal(store_find(STORE_GXX).count, 1);
}

static void a_merge_keeps_what_is_there_and_a_failed_one_leaves_no_mark(void **state)
{
    (void)state;
    scene_write("entry/include/cuda.h", "old");
    scene_write("new/include/cuda.h", "new");
    scene_write("new/include/curand.h", "new");
    assert_true(store_merge("new", "entry") && store_is_complete("entry"));
    assert_string_equal(scene_read("entry/include/cuda.h"), "old");
    assert_string_equal(scene_read("entry/include/curand.h"), "new");
    // No folder can be moved into itself.
    scene_write("entry/inner/file", "");
    assert_true(store_mark("entry/inner", true));
    assert_false(store_merge("entry", "entry/inner"));
    assert_false(store_is_complete("entry/inner"));
}

static void a_compiler_keeps_the_users_own_preloads(void **state)
{
    (void)state;
    environment_apply(STRINGS("LD_PRELOAD=a.so /lib/" PRELOAD_NAME ".so:b.so"));
    Strings edits = inside_edits();
    environment_apply(STRINGS("LD_PRELOAD"));
    assert_true(strings_contain(edits, "LD_PRELOAD=a.so:b.so"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(an_assembler_with_both_siblings_beats_an_older_one),
        IN_FOLDER(a_host_compiler_is_replaced_only_if_nvcc_has_refused_it),
        IN_FOLDER(nvcc_gets_a_linker_only_where_the_system_has_none),
        IN_FOLDER(a_host_compiler_that_cannot_be_provided_has_its_reason),
        IN_FOLDER(without_a_home_nothing_is_installed),
        IN_FOLDER(a_gxx_counts_only_once_it_is_whole),
        IN_FOLDER(a_merge_keeps_what_is_there_and_a_failed_one_leaves_no_mark),
        IN_FOLDER(a_compiler_keeps_the_users_own_preloads),
    };
    return cmocka_run_group_tests_name("installed", tests, NULL, NULL);
}
