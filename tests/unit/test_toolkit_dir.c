// Damage to a toolkit-shaped directory. tests/cli/shaped_dir.bats has the layouts.
#include "elf_file.h"
#include "scene.h"
#include "unit.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "toolkit_dir/mirror.h"
#include "toolkit_dir/old_folders.h"
#include "toolkit_dir/shaped_dir.h"
#include "toolkit_dir/shaped_tree.h"
#include "toolkit_dir/shim_copy.h"
#include "toolkits/shaped_link.h"

#include <errno.h>
#include <string.h>

#define SHIM_OF(release)                                                                           \
    "nvcc-shim: this file is not a compiler (5f0c9a1e) nvcc-shim release " release

static const char *names_in(const char *folder)
{
    return strings_join(fs_list(folder), " ");
}

static Nvcc nvcc_in(const char *root)
{
    const char *path = fs_absolute(path_join(root, "bin/nvcc"));
    scene_write_script(path, "");
    return (Nvcc){path, path, .behind = "", .toolkit.full_version = "12.4.1"};
}

static const char *shaped_dir_for(const Nvcc *nvcc)
{
    scene_write("shim", SHIM_OF(NVCC_SHIM_VERSION));
    return shaped_dir_ensure(nvcc, (Flags){0}, fs_absolute("shim"), 60).root;
}

static void a_link_name_follows_its_library_to_a_new_release(void **state)
{
    (void)state;
    Mirror mirror = {".", STRINGS("/cuda")};
    assert_true(fs_make_link("/cuda/libcudart.so.12", "libcudart.so"));
    assert_true(mirror_link(&mirror, "libcudart.so", "/cuda/libcudart.so.13"));
    assert_string_equal(fs_link_target("libcudart.so"), "/cuda/libcudart.so.13");
}

static void nothing_is_linked_into_a_folder_that_is_not_ours(void **state)
{
    (void)state;
    Mirror mirror = {"shaped", STRINGS(fs_absolute("cuda"))};
    scene_write("cuda/include/cuda.h", "");
    scene_write("shaped/own/notes", "");
    assert_true(fs_make_link("own", "shaped/include"));
    assert_true(mirror_merge(&mirror, "include", STRINGS(fs_absolute("cuda/include")), NULL));
    assert_true(mirror_link(&mirror, "own", "cuda/include"));
    assert_true(mirror_link(&mirror, "own", fs_absolute("cuda/include/cuda.h")));
    assert_string_equal(names_in("shaped/own"), "notes");
}

static void a_large_folder_is_merged_again_once_it_has_changed(void **state)
{
    (void)state;
    Mirror mirror = {".", STRINGS(fs_absolute("cuda"))};
    for (int i = 0; i < 100; i++)
        scene_write(text_format("cuda/%d.h", i), "");
    assert_true(fs_make_link("gone", "cuda/dangling.h"));
    for (int turn = 0; turn < 2; turn++) {
        assert_true(mirror_merge(&mirror, "include", mirror.toolkit, NULL));
        assert_int_equal(fs_list("include").count, 100);
    }
    scene_write("more/cudnn.h", "");
    assert_true(
        mirror_merge(&mirror, "include", STRINGS(fs_absolute("cuda"), fs_absolute("more")), NULL));
    assert_true(fs_exists("include/cudnn.h"));
}

static void a_users_link_in_the_place_of_a_folder_is_never_written_through(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_in("cuda");
    scene_write("cuda/lib/libcudart.so.12", "");
    scene_write("cuda/libdevice/libdevice.bc", "");
    scene_write("own/notes", "");
    Layout layout = layout_of(&nvcc, 60);
    assert_true(fs_make_directories("shaped"));
    Strings names = STRINGS("lib64", "nvvm", "targets");
    FOR_EACH (const char *, name, names)
        assert_true(fs_make_link("../own", path_join("shaped", *name)));
    assert_true(shaped_tree_fill("shaped", &nvcc, &layout));
    assert_true(fs_exists("shaped/lib/libcudart.so"));

    scene_write("cuda/bin/python", "");
    assert_true(fs_make_link("../own", "shaped/" SHAPED_HOME));
    assert_false(shaped_tree_fill("shaped", &nvcc, &layout));
    assert_string_equal(names_in("own"), "notes");
}

static void a_prefix_without_cudas_headers_shows_what_it_has(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_in("usr");
    scene_write("usr/include/cudnn.h", "");
    scene_write("usr/include/zlib.h", "");
    Layout layout = layout_of(&nvcc, 60);
    assert_true(shaped_tree_fill("prefix", &nvcc, &layout));
    assert_string_equal(names_in("prefix/include"), "cudnn.h zlib.h");
    scene_write("usr/include/stdlib.h", "");
    assert_true(shaped_tree_fill("system", &nvcc, &layout));
    assert_string_equal(names_in("system/include"), "cudnn.h");
}

static void a_version_file_of_the_user_stays(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_in("cuda");
    Layout layout = layout_of(&nvcc, 60);
    Strings texts = STRINGS("my own", text_format("CUDA Version 9.0%300s", "and my notes"));
    FOR_EACH (const char *, text, texts) {
        scene_write("shaped/version.txt", *text);
        assert_true(shaped_tree_fill("shaped", &nvcc, &layout));
        assert_string_equal(scene_read("shaped/version.txt"), *text);
    }
}

static void cmake_is_told_no_root_once_nvcc_names_its_own(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_in("cuda");
    Layout layout = layout_of(&nvcc, 60);
    for (int names_root = 0; names_root <= 1; names_root++) {
        layout.names_root = names_root;
        assert_true(shaped_tree_fill("shaped", &nvcc, &layout));
        assert_int_equal(fs_exists("shaped/" CMAKE_ROOT_LINK), !names_root);
    }
}

static void a_copy_stays_only_if_it_names_a_later_release(void **state)
{
    (void)state;
    static const struct {
        const char *copy;
        bool stays;
    } rows[] = {{SHIM_OF("9.1"), true},
                {SHIM_OF("%s, nvcc-shim release 9.1.0"), true},
                {SHIM_OF("0.1"), false},
                {SHIM_OF("unknown"), false}};
    scene_write("shim", "new");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        scene_write_script("shaped/nvcc", rows[i].copy);
        fs_remove("shaped/nvcc-shim");
        assert_true(shim_copy_install("shaped", "shim"));
        assert_int_equal(!text_equal(scene_read("shaped/nvcc"), "new"), rows[i].stays);
    }
    assert_true(fs_remove("shaped/nvcc-shim"));
    scene_write_script("shaped/nvcc", rows[0].copy);
    assert_false(shim_copy_install("shaped", "gone"));
    assert_int_equal(errno, ENOENT);
}

static Buffer shim_for(unsigned machine, const char *text)
{
    return elf_file_of(machine, (ElfSection[]){{".rodata", .bytes = bytes_of(text)}, {0}});
}

// Machines with different processors may share a home.
static void other_directories_get_a_new_shim_only_for_their_own_processor(void **state)
{
    (void)state;
    enum { MACHINE_AARCH64 = 183 };
    Nvcc nvcc = nvcc_in("cuda"), other = nvcc_in("other");
    const char *copy = path_join(shaped_dir_for(&other), "bin/nvcc");
    static const unsigned rows[][2] = {{MACHINE_X86_64, MACHINE_X86_64},
                                       {MACHINE_X86_64, MACHINE_AARCH64},
                                       {MACHINE_AARCH64, MACHINE_X86_64}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Buffer old = shim_for(rows[i][0], SHIM_OF("0.1"));
        bytes_save(copy, old);
        bytes_save("shim", shim_for(rows[i][1], SHIM_OF(NVCC_SHIM_VERSION)));
        assert_non_null(shaped_dir_ensure(&nvcc, (Flags){0}, "shim", 60).root);
        assert_int_equal(fs_status(copy).size == old.length, rows[i][0] != rows[i][1]);
    }
    assert_true(fs_remove(copy));
    shaped_dir_for(&nvcc);
    assert_true(fs_exists(copy));
}

static void a_bound_compiler_gets_a_directory_but_mends_none(void **state)
{
    (void)state;
    Nvcc nvcc = nvcc_in("cuda");
    nvcc.file = fs_absolute("bound/nvcc");
    const char *version = path_join(shaped_dir_for(&nvcc), "version.txt");
    assert_true(fs_remove(version));
    assert_non_null(shaped_dir_for(&nvcc));
    assert_false(fs_exists(version));
}

static void a_directory_that_names_another_compiler_is_not_used(void **state)
{
    environment_apply(STRINGS(environment_edit("TMPDIR", *state)));
    Nvcc nvcc = nvcc_in("cuda");
    const char *root = shaped_dir_for(&nvcc);
    assert_true(fs_replace_link("/other/nvcc", path_join(root, COMPILER_LINK)));
    const char *temporary = shaped_dir_temporary_parent();
    assert_string_equal(path_parent(shaped_dir_for(&nvcc)), temporary);
    // Nor is a link in the place of the temporary folder.
    assert_true(fs_rename(temporary, "moved") && fs_make_link("moved", temporary));
    assert_null(shaped_dir_for(&nvcc));
}

static void links_that_lead_round_in_a_circle_name_no_directory(void **state)
{
    (void)state;
    assert_true(fs_make_link("./nvcc", "nvcc"));
    assert_null(shaped_link_of("nvcc").directory);
}

static void what_earlier_releases_left_stops_a_build(void **state)
{
    (void)state;
    assert_null(old_folders_link_problem(NULL));
    assert_null(old_folders_link_problem("/shaped/bin/nvcc"));
    assert_non_null(
        strstr(old_folders_link_problem("/shaped/nvcc-shim.compilers/0123/cc"), "configure again"));
    Nvcc nvcc = nvcc_in("cuda");
    const char *toolchain = path_join(shaped_dir_for(&nvcc), "nvcc-shim.compat/toolchain.cmake");
    scene_write(toolchain, "set(CMAKE_CXX_COMPILER cc)");
    shaped_dir_for(&nvcc);
    assert_non_null(text_after(scene_read(toolchain), "message(FATAL_ERROR"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_link_name_follows_its_library_to_a_new_release),
        IN_FOLDER(nothing_is_linked_into_a_folder_that_is_not_ours),
        IN_FOLDER(a_large_folder_is_merged_again_once_it_has_changed),
        IN_FOLDER(a_users_link_in_the_place_of_a_folder_is_never_written_through),
        IN_FOLDER(a_prefix_without_cudas_headers_shows_what_it_has),
        IN_FOLDER(a_version_file_of_the_user_stays),
        IN_FOLDER(cmake_is_told_no_root_once_nvcc_names_its_own),
        IN_FOLDER(a_copy_stays_only_if_it_names_a_later_release),
        IN_FOLDER(other_directories_get_a_new_shim_only_for_their_own_processor),
        IN_FOLDER(a_bound_compiler_gets_a_directory_but_mends_none),
        IN_FOLDER(a_directory_that_names_another_compiler_is_not_used),
        IN_FOLDER(links_that_lead_round_in_a_circle_name_no_directory),
        IN_FOLDER(what_earlier_releases_left_stops_a_build),
    };
    return cmocka_run_group_tests_name("toolkit_dir", tests, NULL, NULL);
}
