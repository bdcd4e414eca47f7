#include "scene.h"
#include "unit.h"

#include "base/version.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/lock.h"
#include "repair/actions.h"
#include "repair/additions.h"
#include "repair/conditions.h"
#include "repair/folder.h"
#include "repair/guards.h"
#include "repair/memory_queue.h"
#include "repair/repair.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void each_row_says_why_it_is_faithful(void **state)
{
    (void)state;
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)); i++)
        if (!repair->faithful || !*repair->faithful)
            fail_msg("%s has no sentence under `faithful`", repair->id);
}

static void a_link_gets_no_standard_header(void **state)
{
    (void)state;
    assert_null(repair_for(tool_errors_in("a.o: undefined reference to `clock_gettime'").items, 0));
    assert_non_null(
        repair_for(tool_errors_in("a.c:1:1: error: 'clock_gettime' undeclared here").items, 0));
}

static void each_linker_is_understood(void **state)
{
    (void)state;
    static const struct {
        const char *output, *id;
    } rows[] = {
        {"/usr/bin/ld: cannot find -lcuda", "driver_stub"},
        {"/usr/bin/ld: cannot find -lcuda: No such file or directory", "driver_stub"},
        {"ld.lld: error: unable to find library -lcuda", "driver_stub"},
        {"mold: fatal: library not found: cuda", "driver_stub"},
        {"ld.lld: error: unable to find library -lcudart", "toolkit_libraries"},
        {"mold: fatal: library not found: curand", "toolkit_libraries"},
        {"ld.lld: error: relocation R_X86_64_32 cannot be used against symbol 'n'; recompile with "
         "-fPIC",
         "fixed_addresses"},
        {"mold: error: undefined symbol: __cxa_guard_acquire", "cxx_library"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(repair_for(tool_errors_in(rows[i].output).items, 0)->id, rows[i].id);
    assert_null(repair_for(tool_errors_in("/usr/bin/ld: cannot find -lcuda_utils").items, 0));
}

static const Repair *repair_named(const char *id)
{
    size_t i = 0;
    while (!text_equal(repair_at(i)->id, id))
        i++;
    return repair_at(i);
}

// Its toolkit has no headers, and its compiler keeps its arguments in the file "arguments".
static FailedCommand host_command(const char *arguments)
{
    static Nvcc nvcc = {"cuda/bin/nvcc", "cuda/bin/nvcc", .behind = "",
                        .toolkit.version = VERSION(13, 2)};
    scene_write_script("bin/compiler", "printf %s \"$*\" >arguments");
    return (FailedCommand){
        {.argv = STRINGS("compiler")}, scene_words(arguments), .nvcc = &nvcc, .seconds = 60};
}

static FailedCommand nvcc_command(const char *setup, const char *arguments)
{
    FailedCommand command = host_command(arguments);
    Decision *decision = mem_alloc(1, sizeof *decision);
    *decision = scene_decision(setup, arguments);
    command.decision = decision;
    return command;
}

static void a_row_holds_from_its_first_release(void **state)
{
    (void)state;
    Repair repair = {.signs = "old", .from = "12.0"};
    ToolError error = {.message = "old", .name = "", .file = ""};
    assert_false(repair_answers(&repair, &error, VERSION(11, 8)));
    assert_true(repair_answers(&repair, &error, VERSION(12, 0)));
    repair.with = "quoted";
    assert_false(repair_answers(&repair, &error, 0));
}

static void an_option_for_ptxas_goes_whole_and_no_guard_sees_it(void **state)
{
    (void)state;
    FailedCommand command = nvcc_command("13.2", "-c -Xptxas -abi=no k.cu");
    Additions additions = {0};
    assert_true(additions_add(&additions, repair_named("ptxas_options"), &command, NULL));
    Edited edited = edits_apply(&command.decision->request, additions.changes.edits);
    assert_string_equal(strings_join(edited_arguments(edited), " "), "-c k.cu");
    preprocessed_read(&command, &additions, "k.cu", (Job){0});
    assert_true(text_after(scene_read("arguments"), "k.cu -Xcompiler -dD"));
}

static void a_guard_reads_the_source_as_the_next_try_will(void **state)
{
    (void)state;
    FailedCommand command = host_command("-c a.c");
    scene_write_script("bin/compiler",
                       "printf '%s\\n' '# 5 \"a.c\"' \"$*\" '# note \"b.c\"' '# 1 b.c' '# 1 \"'\n"
                       "[ -z \"$KILL\" ] || kill -KILL $$");
    Additions additions = {0};
    Preprocessed source = preprocessed_read(&command, &additions, "a.c", (Job){0});
    assert_true(source.is_whole);
    assert_string_equal(source.lines.items[0].text, "a.c -dD -w -Wno-fatal-errors -E");
    // Assembly has comments that look like markers.
    assert_int_equal(source.lines.count, 4);
    assert_int_equal(source.lines.items[3].number, 8);
    command.compiler.environment = STRINGS("KILL=yes");
    assert_false(preprocessed_read(&command, &additions, "a.c", (Job){0}).is_whole);
}

static void a_dialect_needs_no_guard_in_a_command_that_builds_the_whole_program(void **state)
{
    (void)state;
    Strings commands = STRINGS("a.cpp", "a.cpp b.o", "a.cpp -Llib", "a.cpp -shared");
    FOR_EACH (const char *, arguments, commands) {
        FailedCommand command = host_command(*arguments);
        command.links = true;
        // The guard had passed another dialect before.
        guards_read_source(&(Guards){.dialect = "c++14"}, &command,
                           &(Additions){.dialect = "c++17"}, (Job){0});
        assert_int_equal(fs_remove("arguments"), arguments != commands.items);
    }
}

static void nvcc_hands_on_the_options_of_a_repair(void **state)
{
    (void)state;
    FailedCommand command = nvcc_command("13.2", "a.o");
    assert_string_equal(
        strings_join(command_host_options(&command, STRINGS("-lm", "-Wl,-z,now", "-fcommon")), " "),
        "-lm -Xlinker -z,now -Xcompiler -fcommon");
}

static void an_action_that_cannot_help_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        Action action;
        const char *arguments, *error;
    } rows[] = {
        // Without its help, nvcc's unknown options are unknown.
        {ACTION_DROP_UNKNOWN_OPTIONS, "-t2", "nvcc fatal   : Unknown option '-t2'"},
        {ACTION_REPLACE_HOST_COMPILER, "-ccbin no-such-g++ -target-dir sbsa-linux",
         "a.h:1:1: error: unsupported GNU version"},
        {ACTION_USE_SPECIFIC_TARGET, "-arch=sm_90", "ptxas error   : Feature is not supported"},
        {ACTION_LOOK_IN_OTHER_CASE, "", "k.cu:1:1: fatal error: API.h: No such file or directory"},
        {ACTION_FIND_OWN_CUB, "", "cub/a.cuh(1): error: it has been tried"},
    };
    scene_write("api.h", "");
    scene_write("cub/util_namespace.cuh", "");
    scene_write_script("cuda/bin/nvcc", "");
    scene_write_script("bin/g++-9", "");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        FailedCommand command = nvcc_command("13.2", text_format("-c k.cu %s", rows[i].arguments));
        Additions additions = {.ids = STRINGS("own_cub")};
        assert_false(actions_take(&(Repair){.action = rows[i].action}, &additions, &command,
                                  tool_errors_in(rows[i].error).items));
        assert_int_equal(additions.late.count + additions.changes.notes.count, 0);
    }
}

static void a_header_in_another_case_is_supplied_once(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.c");
    command.toolkit_dir = "shaped";
    scene_write("api.h", "");
    Repair repair = {.action = ACTION_LOOK_IN_OTHER_CASE};
    ToolErrors errors = tool_errors_in("a.c:1:1: fatal error: API.h: No such file or directory");
    Additions additions = {.ids = STRINGS("other_case")};
    assert_true(actions_take(&repair, &additions, &command, errors.items));
    assert_false(actions_take(&repair, &additions, &command, errors.items));
    assert_int_equal(additions.late.count, 2);
}

static void rows_that_say_the_same_say_it_once(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.cpp");
    Additions additions = {0};
    LIST_PUSH(&additions.changes.notes, (Note){.type = NOTE_SPECIFIC_TARGET});
    assert_true(additions_add(&additions, repair_named("permissive"), &command, NULL));
    assert_true(additions_add(&additions, repair_named("null_characters"), &command, NULL));
    assert_int_equal(additions.changes.notes.count, 2);
}

static void a_feature_that_the_target_of_fit_lacks_may_be_the_cause_of_an_error(void **state)
{
    (void)state;
    static const char *const rows[][4] = {
        {"gpu=100", "90a,code=sm_90a -arch=sm_120", "identifier 'wmma' is undefined", "may"},
        {"gpu=100", "90a,code=sm_90a -arch=sm_120", "expected a ';'", "no"},
        {"gpu=120", "90a,code=sm_90a -arch=sm_80", "identifier 'wmma' is undefined", "no"},
    };
    Repair repair = {.condition = MAY_COME_FROM_TARGET};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        FailedCommand command =
            nvcc_command(text_format("12.9 targets:cover %s", rows[i][0]),
                         text_format("-c k.cu -gencode=arch=compute_%s", rows[i][1]));
        ToolErrors errors = tool_errors_in(text_format("k.cu(1): error: %s", rows[i][2]));
        scene_expect(rows[i][1],
                     conditions_allow_repair(&repair, errors.items, &command) ? "may" : "no",
                     rows[i][3]);
    }
}

static void the_folder_of_repairs_needs_a_place_but_no_headers_of_the_toolkit(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.c");
    const Repair *repair = repair_named("own_cub");
    assert_null(folder_ensure_for(repair, &command));
    command.toolkit_dir = "shaped";
    scene_hold_messages();
    scene_set_disk_full(true);
    const char *folder = folder_ensure_for(repair, &command);
    scene_set_disk_full(false);
    assert_non_null(strstr(scene_messages(), "cannot write the headers for repairs into shaped/"));
    assert_null(folder);
    assert_true(fs_exists(folder_path(folder_ensure_for(repair, &command), "before_cuda.h")));
}

static void the_renamed_cub_follows_an_upgrade_of_the_toolkit(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.cu");
    command.toolkit_dir = "shaped";
    const Repair *repair = repair_named("own_cub");
    const char *copy = "shaped/" REPAIRS_FOLDER "/derived/renamed_cub";
    scene_write("cuda/include/cuda_runtime.h", "");
    scene_write("cuda/include/zlib.h", "");
    scene_write("cuda/include/cub/old.cuh", "");
    assert_non_null(folder_ensure_for(repair, &command));
    assert_int_equal(fs_glob("shaped/" REPAIRS_FOLDER "/" FORWARDERS_FOLDER, "*").count, 1);
    const char *first = fs_resolve(copy);

    scene_write("upgrade/new.cuh", "");
    assert_true(fs_rename("cuda/include/cub/old.cuh", "old.cuh") &&
                fs_rename("upgrade", "cuda/include/cub"));
    assert_non_null(folder_ensure_for(repair, &command));
    assert_false(fs_exists(first));
    assert_true(fs_exists(text_format("%s/toolkit_cub/new.cuh", copy)));
}

static void a_source_of_a_repair_that_does_not_compile_gives_no_object(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.o");
    scene_write("folder/calls.c", "");
    assert_null(folder_object("gone", "calls.c", &command));
    Strings compilers = STRINGS("for last; do :; done; touch \"$last\"; exit 1", "exit 0");
    FOR_EACH (const char *, compiler, compilers) {
        scene_write_script("bin/compiler", *compiler);
        assert_null(folder_object("folder", "calls.c", &command));
        assert_string_equal(strings_join(fs_list("folder"), " "), "calls.c");
    }
}

static MemoryQueue enter_queue(void)
{
    environment_apply(STRINGS(memory_queue_begin(".")));
    return memory_queue_enter();
}

static void a_kill_that_a_shell_reports_after_other_messages_counts(void **state)
{
    (void)state;
    MemoryQueue queue = enter_queue();
    scene_hold_messages();
    bool runs_again =
        memory_queue_wait_after_kill(&queue, (Ending){.code = 1}, "warning\nKilled\n");
    assert_non_null(strstr(scene_messages(), "at most 1 at once"));
    assert_true(runs_again);
}

// Another process that holds the queue's locks from `first` to the third seat until it is killed.
static pid_t hold_locks(int first)
{
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    pid_t holder = fork();
    if (!holder) {
        for (int file = lock_open("queue", false); first <= 3; first++)
            lock_try(file, first);
        close(ready[1]);
        alarm(60);
        pause();
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &(char){0}, 1), 0);
    close(ready[0]);
    return holder;
}

static void a_signal_ends_the_wait_for_memory(void **state)
{
    (void)state;
    enum { DOOR, FIRST_SEAT };
    static const int rows[][2] = {
        {SIGINT, DOOR}, {SIGTERM, FIRST_SEAT}, {SIGHUP, DOOR}, {SIGQUIT, FIRST_SEAT}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        // The lowest limit holds, and 0 is none.
        scene_write("queue", "0\n1\n2\n");
        pid_t holder = hold_locks(rows[i][1]);
        sigset_t held;
        sigemptyset(&held);
        sigaddset(&held, rows[i][0]);
        sigprocmask(SIG_BLOCK, &held, NULL);
        raise(rows[i][0]);
        MemoryQueue queue = enter_queue();
        scene_hold_messages();
        bool runs_again = memory_queue_wait_after_kill(&queue, (Ending){.signal = SIGKILL}, "");
        const char *messages = scene_messages();
        sigwait(&held, &(int){0});
        sigprocmask(SIG_UNBLOCK, &held, NULL);
        kill(holder, SIGKILL);
        waitpid(holder, NULL, 0);
        close(queue.file);
        assert_false(runs_again);
        assert_non_null(strstr(messages, "at most 1 at once"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_says_why_it_is_faithful),
        cmocka_unit_test(a_link_gets_no_standard_header),
        cmocka_unit_test(each_linker_is_understood),
        IN_FOLDER(a_row_holds_from_its_first_release),
        IN_FOLDER(an_option_for_ptxas_goes_whole_and_no_guard_sees_it),
        IN_FOLDER(a_guard_reads_the_source_as_the_next_try_will),
        IN_FOLDER(a_dialect_needs_no_guard_in_a_command_that_builds_the_whole_program),
        IN_FOLDER(nvcc_hands_on_the_options_of_a_repair),
        IN_FOLDER(an_action_that_cannot_help_changes_nothing),
        IN_FOLDER(a_header_in_another_case_is_supplied_once),
        IN_FOLDER(rows_that_say_the_same_say_it_once),
        IN_FOLDER(a_feature_that_the_target_of_fit_lacks_may_be_the_cause_of_an_error),
        IN_FOLDER(the_folder_of_repairs_needs_a_place_but_no_headers_of_the_toolkit),
        IN_FOLDER(the_renamed_cub_follows_an_upgrade_of_the_toolkit),
        IN_FOLDER(a_source_of_a_repair_that_does_not_compile_gives_no_object),
        IN_FOLDER(a_kill_that_a_shell_reports_after_other_messages_counts),
        IN_FOLDER(a_signal_ends_the_wait_for_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
