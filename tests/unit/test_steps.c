// The stand-ins one at a time, with the system's preprocessor and scripts for nvcc's tools.
#include "elf_file.h"
#include "scene.h"
#include "unit.h"

#include "base/version.h"
#include "binary/elf.h"
#include "decision/decision.h"
#include "os/capture.h"
#include "os/file.h"
#include "os/fs.h"
#include "steps/assemble.h"
#include "steps/cpp_step.h"
#include "steps/front_end.h"
#include "steps/pack.h"
#include "steps/results.h"
#include "steps/suffix_flags.h"
#include "steps/survey.h"

#include <stdlib.h>
#include <string.h>

#define WHERE(condition, text) "#if " condition "\n" text "\n#endif\n"
#define BY_ARCH "int arch = __CUDA_ARCH__;\n"
#define BY_LIST "int archs[] = {__CUDA_ARCH_LIST__};\n"
#define NEWER_CODE WHERE("__CUDA_ARCH__ >= 1200 && __CUDACC_VER_MINOR__ >= 8", "int m;")
#define SASS_61 "-gencode=arch=compute_61,code=sm_61"

// That of the run of nvcc that follows the `reruns`, a list that ends in RERUN_NONE.
static Assignment assignment_after(const char *setup, const char *options, const Rerun *reruns)
{
    Facts facts = scene_facts(setup, text_format("k.cu %s", options));
    Decision decision = decide(facts);
    for (; *reruns; reruns++) {
        ArchChoice *choice = &facts.changes.arch_choice;
        *choice = choice_granting(*choice, *reruns, decision.steps.passes);
        decision = decide(facts);
    }
    return (Assignment){fs_make_unique_directory(fs_absolute("scratch"), 0700),
                        request_option(&decision.request, OPTION_OPTIX_IR) ? TASK_BUILD_IR
                                                                           : TASK_BUILD,
                        decision.toolkit,
                        decision.plan.images,
                        decision.plan.container,
                        decision.steps.passes,
                        decision.steps.choice,
                        request_is_relocatable(&decision.request),
                        .ptxas = "",
                        .fatbinary = "",
                        .nvlink = "",
                        .final_step = ""};
}

static Assignment assignment_of(const char *setup, const char *options)
{
    return assignment_after(setup, options, (Rerun[]){RERUN_NONE});
}

// nvcc's command for that arch, or for the host with 0.
static PreprocessCommand preprocessing(const Assignment *assignment, int arch, const char *source)
{
    int version = assignment->toolkit.version;
    const char *line = text_format(
        "cc %s -D__CUDA_ARCH_LIST__=1 -E -x c -nostdinc -D__CUDACC__ -D__CUDACC_VER_MAJOR__=%d "
        "-D__CUDACC_VER_MINOR__=%d k.cu -o k.cpp1.ii",
        arch ? text_format("-D__CUDA_ARCH__=%d0", arch) : "", version_major(version),
        version % 1000 / 10);
    PreprocessCommand command;
    scene_write("k.cu", source);
    assert_true(preprocess_read_command(scene_words(line), &command));
    return command;
}

// Why a step has stopped nvcc.
static const char *stop_of(const Assignment *assignment)
{
    static const char *const reruns[] = {"none", "own arch", "named arch", "only newer"};
    Results results = results_read(assignment->scratch);
    const Result *rerun = results_find(results, RESULT_RERUN),
                 *refusal = results_find(results, RESULT_REFUSAL);
    return rerun     ? text_format("again for %s", reruns[rerun->number])
           : refusal ? text_format("refused at %s", refusal->note.text)
                     : "failed";
}

// What each pass reads, in brackets if it is not built, with its newer targets; and then the list.
static const char *surveyed(Assignment assignment, const char *source)
{
    PreprocessCommand command =
        preprocessing(&assignment, assignment.passes.items[0].arch.number, source);
    Survey survey;
    if (!process_succeeded(survey_of(&assignment, &command, &survey)))
        return stop_of(&assignment);
    Buffer text = {0};
    FOR_EACH (const Pass, pass, survey.passes) {
        buffer_add(&text, text_format(pass->is_needed ? "%d" : "(%d)", pass->view.number));
        FOR_EACH (const Arch, newer, pass->newer)
            buffer_add(&text, text_format("+%d", newer->number));
        buffer_add(&text, " ");
    }
    return text_format("%sof %s", text.bytes, survey.list);
}

static void the_source_settles_what_each_pass_reads(void **state)
{
    (void)state;
    static const char *const rows[][4] = {
        // The list, and Thrust's types, depend on the arch though no line differs.
        {"13.2 gpu=90", SASS_61, BY_LIST, "again for own arch"},
        {"13.2 gpu=90", SASS_61, "#include \"types.h\"\n", "again for own arch"},
        {"13.2", "-arch=sm_52", BY_LIST, "52 of 520"},
        {"13.2", "-arch=sm_101", BY_LIST, "101 of 1010"},
        // A test of the release matters only where it hides the newer target's code from the host.
        {"12.4", "-arch=sm_120",
         WHERE("!__CUDA_ARCH__ && __CUDACC_VER_MINOR__ >= 8", "int n;") NEWER_CODE, "90 of 900"},
        {"12.4", "-arch=sm_120", WHERE("__CUDA_ARCH__ && __CUDACC_VER_MINOR__ >= 8", "int n;"),
         "90 of 900"},
        {"12.4", "-arch=sm_120", NEWER_CODE, "refused at k.cu:2"},
        // An #error is a difference.
        {"12.4", "-arch=sm_120", WHERE("__CUDA_ARCH__ >= 1200", "#error"), "90+120 of 900,1200"},
        {"12.4", "-arch=sm_100 -gencode=arch=compute_120,code=sm_120",
         WHERE("__CUDA_ARCH__ < 1000", "#error"), "(90)+100 of 1000"},
        {"12.4", "-optix-ir -arch=sm_120", BY_ARCH, "120 of 900"},
        {"12.4", "-ptx -rdc=true -arch=sm_120", BY_ARCH, "(90)+120 of 1200"},
        // The driver reports the nearest arch for a target that no release has.
        {"13.2 gpu=150", "-arch=sm_150", BY_ARCH, "(121)+150 of 1500"},
        {"13.2 gpu=150", "-arch=sm_150", BY_ARCH "int PtxVersion();", "(121)+150 of 1210,1500"},
        {"13.2", "-arch=sm_150", BY_LIST "int ptxVersion;", "refused at k.cu"},
    };
    scene_write("types.h", "void use(thrust::device_ptr<int>);");
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        scene_expect(rows[i][2], surveyed(assignment_of(rows[i][0], rows[i][1]), rows[i][2]),
                     rows[i][3]);
}

static void a_newer_nvlink_spares_a_device_link_its_refusal(void **state)
{
    (void)state;
    const char *options = "-dc -arch=sm_86 -gencode=arch=compute_89,code=sm_89";
    assert_string_equal(surveyed(assignment_of("11.2", options), BY_ARCH), "refused at k.cu:1");
    Assignment assignment = assignment_of("11.2", options);
    assignment.nvlink = "nvlink";
    assert_string_equal(surveyed(assignment, BY_ARCH), "86+89 of 860,890");
}

static void the_gpus_own_arch_gives_way_to_the_named_one_for_good(void **state)
{
    (void)state;
    const char *setup = "12.4 gpu=120 targets:cover";
    const char *source = WHERE("__CUDA_ARCH__ >= 1200", "int n;") NEWER_CODE;
    Rerun reruns[3] = {RERUN_NONE};
    assert_string_equal(surveyed(assignment_after(setup, SASS_61, reruns), source),
                        "again for own arch");
    reruns[0] = RERUN_OWN_ARCH;
    assert_string_equal(surveyed(assignment_after(setup, SASS_61, reruns), source),
                        "again for named arch");
    reruns[1] = RERUN_NAMED_ARCH;
    assert_string_equal(surveyed(assignment_after(setup, SASS_61, reruns), source), "61 of 610");
    assert_string_equal(surveyed(assignment_after("13.2 gpu=90", SASS_61, reruns + 1), BY_LIST),
                        "61 of 610");
}

static void preprocessing_shows_the_target_that_was_asked_for(void **state)
{
    (void)state;
    static const struct {
        const char *setup, *options;
        int pass;
        const char *source, *shown;
    } rows[] = {
        {"12.4", "-arch=sm_120", 90, BY_ARCH, "arch = 1200;"},
        {"12.4", "-arch=sm_120", 0, BY_ARCH BY_LIST, "__CUDA_ARCH__;\nint archs[] = {900,1200};"},
        {"13.2", "-arch=sm_52", 75, BY_ARCH, "arch = 520;"},
        // As in a compile, a removed target may give way, and a newer one may not.
        {"13.2", "-arch=sm_52", 75, WHERE("__CUDA_ARCH__ < 700", "#error") BY_ARCH, "arch = 750;"},
        {"12.4", "-arch=sm_120", 90, WHERE("__CUDA_ARCH__ > 900", "#error new") BY_ARCH, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Assignment assignment = assignment_of(rows[i].setup, rows[i].options);
        assignment.task = TASK_PREPROCESS;
        PreprocessCommand command = preprocessing(&assignment, rows[i].pass, rows[i].source);
        scene_hold_messages();
        int status = cpp_step_run(&assignment, command).code;
        const char *messages = scene_messages();
        assert_int_equal(status, !rows[i].shown);
        assert_non_null(rows[i].shown ? strstr(scene_read("k.cpp1.ii"), rows[i].shown)
                                      : strstr(messages, "#error new"));
    }
}

static void a_command_that_is_no_known_step_is_not_taken_for_one(void **state)
{
    (void)state;
    Assignment assignment = assignment_of("12.4", "-arch=sm_120");
    Strings commands = STRINGS("cc -E -D__NVCC__ a.cpp -o a.ii", "cc -c -D__CUDACC__ k.cpp",
                               "cc -v", "cicc -arch compute_90 k.ii -o k.ptx",
                               "cicc -arch compute_90 k.cpp1.ii", "cicc k.cpp1.ii -o k.ptx");
    FOR_EACH (const char *, command, commands) {
        assert_false(preprocess_read_command(scene_words(*command), &(PreprocessCommand){0}));
        assert_false(front_end_read(&assignment, scene_words(*command), &(FrontEnd){0}));
    }
}

static FrontEnd front_end_for(const Assignment *assignment, const char *pass)
{
    FrontEnd front_end;
    scene_write_script("bin/cicc", "printf %s \"$2\" >\"$5\"");
    assert_true(front_end_read(
        assignment, scene_words(text_format("cicc -arch compute_%s k.cpp1.ii -o k.ptx", pass)),
        &front_end));
    return front_end;
}

static void the_front_end_gets_the_nearest_arch_that_it_knows(void **state)
{
    (void)state;
    // The option, the pass, the view, and the arch for the front end.
    static const char *const rows[][4] = {
        {"-arch=sm_107f", "103f", "107f", "compute_103f"},
        {"-arch=sm_107f", "103f", "120", "compute_120"},
        {"-arch=sm_52", "75", "52", "compute_75"},
        {"-arch=sm_52", "75", "107", "compute_103"},
        {"-arch=sm_52", "80", "90", "compute_90"},
    };
    scene_write("k.cpp1.ii", "");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Assignment assignment = assignment_of("13.2", rows[i][0]);
        FrontEnd front_end = front_end_for(&assignment, rows[i][1]);
        Arch view;
        assert_true(arch_parse_number(rows[i][2], &view));
        assert_string_equal(front_end_run_other(&front_end, view, false).ptx, rows[i][3]);
    }
}

static void the_front_end_makes_no_ptx_of_bare_ir_or_of_a_view_with_an_error(void **state)
{
    (void)state;
    Assignment assignment = assignment_of("12.4", "-optix-ir -arch=sm_120");
    const char *source = WHERE("__CUDA_ARCH__ == 1000", "#error not here");
    assert_int_equal(cpp_step_run(&assignment, preprocessing(&assignment, 90, source)).code, 0);
    FrontEnd front_end = front_end_for(&assignment, "90");
    front_end.list = "900";
    assert_null(front_end_run_main(&front_end, arch_plain(90)).ptx);
    assert_string_equal(scene_read("k.ptx"), "compute_90");
    FrontEndRun run = front_end_run_other(&front_end, arch_plain(100), false);
    assert_null(run.ptx);
    assert_non_null(strstr(run.attempt.output, "#error not here"));
}

static void ptxas_is_not_heard_on_old_instructions_under_an_old_target(void **state)
{
    (void)state;
    Assignment assignment = assignment_of("13.2", "-arch=sm_35");
    scene_write_script(
        "bin/ptxas", "echo \"ptxas k.ptx, line 1; warning : Instruction 'shfl' without '.sync'\"\n"
                     "echo \"ptxas k.ptx, line 2; advisory: Instruction 'vote' without '.sync'\"\n"
                     "echo 'ptxas error : too many registers'; exit 3");
    compiled_save(&assignment, "k.ptx", (Compiled){.has_old_target = true});
    scene_hold_messages();
    int status =
        assemble_ptxas(&assignment, scene_words("ptxas -arch=sm_75 k.ptx -o k.cubin")).code;
    assert_string_equal(scene_messages(), "ptxas error : too many registers\n");
    assert_int_equal(status, 3);
}

static Assignment assignment_to_assemble(void)
{
    Assignment assignment = assignment_of("12.4", "-arch=sm_120");
    LIST_PUSH(&assignment.lowerings, (Lowering){120, 90});
    assignment.ptxas = assignment.nvlink = "newer";
    return assignment;
}

static size_t images_added_to(const Assignment *assignment, const char *output)
{
    Compiled compiled;
    compiled_load(assignment, output, &compiled);
    return compiled.added.count;
}

static void newer_code_is_assembled_only_beside_plain_code_that_has_passed(void **state)
{
    (void)state;
    Assignment assignment = assignment_to_assemble();
    scene_write_script("bin/ptxas", "");
    scene_write_script("bin/nvlink", "exit 4");
    scene_write_script("bin/newer", "");
    assemble_ptxas(&assignment, scene_words("ptxas -arch=sm_90 k.ptx -o plain"));
    assemble_ptxas(&assignment, scene_words("ptxas -arch=sm_90a k.ptx -o specific"));
    assert_int_equal(assemble_nvlink(&assignment, scene_words("nvlink --arch=sm_90 -o link")).code,
                     4);
    assert_int_equal(images_added_to(&assignment, "plain"), 1);
    assert_int_equal(images_added_to(&assignment, "specific"), 0);
    assert_int_equal(images_added_to(&assignment, "link"), 0);
}

static void a_newer_link_must_have_each_export_of_the_older(void **state)
{
    (void)state;
    Assignment assignment = assignment_to_assemble();
    ElfSymbol symbols[] = {
        {"a", VARIABLE, .section = IN_DATA}, {"b", VARIABLE, .section = IN_DATA}, {0}};
    bytes_save("link", elf_file_with_symbols(ELF_MACHINE_CUDA, symbols));
    symbols[1].name = "c";
    bytes_save("other", elf_file_with_symbols(ELF_MACHINE_CUDA, symbols));
    scene_write_script("bin/nvlink", "");
    scene_write_script("bin/newer", "cp other \"$3\"");
    assert_int_equal(assemble_nvlink(&assignment, scene_words("nvlink --arch=sm_90 -o link")).code,
                     0);
    assert_int_equal(images_added_to(&assignment, "link"), 0);
    assert_string_equal(results_read(assignment.scratch).items[0].note.text, "b");
}

// The arguments of fatbinary's last run, if the pass for compute_75 has added PTX and SASS for 9.0.
static const char *packed(const char *arguments, const char *refused)
{
    Assignment assignment = assignment_of("10.2", "-arch=sm_90");
    Compiled compiled = {arch_plain(75), .ptx = "k.ptx"};
    LIST_PUSH(&compiled.added, (ImageFile){image_ptx(arch_plain(90)), "new.ptx"});
    LIST_PUSH(&compiled.added,
              (ImageFile){{KIND_SASS, arch_plain(90), .source = arch_plain(90)}, "new.cubin"});
    compiled_save(&assignment, "k.cubin", compiled);
    scene_write_script("bin/fatbinary",
                       text_format("printf %%s \"$*\" >packed; ! grep -q %s packed", refused));
    Strings argv = scene_words(text_format("fatbinary %s", arguments));
    assert_int_equal(pack_fatbinary(&assignment, argv).code, 0);
    return scene_read("packed");
}

static void added_images_are_packed_in_the_toolkits_syntax_as_far_as_it_takes_them(void **state)
{
    (void)state;
    assert_string_equal(
        packed("--image=profile=sm_75,file=k.cubin", "nothing"),
        "--image=profile=sm_75,file=k.cubin --image=profile=compute_90,file=new.ptx "
        "--image=profile=sm_90,file=new.cubin");
    assert_string_equal(
        packed("--image3=kind=elf,sm=75,file=k.cubin --image3=kind=elf,sm=80 "
               "--image3=kind=elf,sm=x,file=x",
               "new.cubin"),
        "--image3=kind=elf,sm=80 --image3=kind=elf,sm=x,file=x "
        "--image3=kind=elf,sm=75,file=k.cubin --image3=kind=ptx,sm=90,file=new.ptx");
}

static void a_suffix_that_cannot_be_written_is_a_failure(void **state)
{
    (void)state;
    Image image = image_ptx((Arch){90, 'a'});
    Strings commands =
        STRINGS("--create=k.fatbin", "--create=/dev/null --embedded-fatbin=k.fatbin");
    FOR_EACH (const char *, command, commands)
        for (int is_full = 0; is_full <= 1; is_full++) {
            scene_write("k.fatbin", "no entry");
            scene_set_disk_full(is_full);
            bool is_set = suffix_flags_set(scene_words(*command), (Images){&image, 1, 1});
            scene_set_disk_full(false);
            assert_int_equal(is_set, !is_full);
        }
}

static void save_without_folder(int to)
{
    (void)to;
    tool_save("gone", "k.ptx", "text");
}

static void make_room(void)
{
    scene_set_disk_full(false);
}

static void save_on_full_disk(int to)
{
    (void)to;
    // A coverage build saves its counts at exit.
    atexit(make_room);
    scene_set_disk_full(true);
    tool_save(".", "k.ptx", "text");
}

static void read_without_file(int to)
{
    (void)to;
    tool_read("gone/k.ptx");
}

static void report_without_folder(int to)
{
    (void)to;
    results_add(&(Assignment){.scratch = "gone"}, (Result){.type = RESULT_REACHED});
}

static void a_step_that_loses_its_files_stops_and_says_so(void **state)
{
    (void)state;
    static const struct {
        void (*step)(int to);
        const char *message;
    } rows[] = {{save_without_folder, "cannot write in gone: No such file"},
                {save_on_full_disk, "k.ptx: File too large"},
                {read_without_file, "cannot read gone/k.ptx: No such file"},
                {report_without_folder, "cannot write in gone: No such file"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Answer answer =
            capture((Question){.function = rows[i].step, .with_stderr = true, .seconds = 60});
        assert_false(answer.succeeded);
        assert_non_null(strstr(answer.text, rows[i].message));
    }
}

// As when the shim is upgraded during a build.
static void only_an_assignment_of_this_release_is_read(void **state)
{
    (void)state;
    Assignment assignment = assignment_of("12.4", "-arch=sm_120"), read;
    assert_false(assignment_read(assignment.scratch, &read));
    assert_true(assignment_write(assignment) && assignment_read(assignment.scratch, &read));
    assert_int_equal(read.passes.items[0].newer.items[0].number, 120);
    scene_write(text_format("%s/assignment", assignment.scratch), "0.0.1");
    assert_false(assignment_read(assignment.scratch, &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_source_settles_what_each_pass_reads),
        cmocka_unit_test(a_newer_nvlink_spares_a_device_link_its_refusal),
        cmocka_unit_test(the_gpus_own_arch_gives_way_to_the_named_one_for_good),
        cmocka_unit_test(preprocessing_shows_the_target_that_was_asked_for),
        cmocka_unit_test(a_command_that_is_no_known_step_is_not_taken_for_one),
        cmocka_unit_test(ptxas_is_not_heard_on_old_instructions_under_an_old_target),
        cmocka_unit_test(newer_code_is_assembled_only_beside_plain_code_that_has_passed),
        cmocka_unit_test(a_newer_link_must_have_each_export_of_the_older),
        cmocka_unit_test(added_images_are_packed_in_the_toolkits_syntax_as_far_as_it_takes_them),
        cmocka_unit_test(a_suffix_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(a_step_that_loses_its_files_stops_and_says_so),
        cmocka_unit_test(only_an_assignment_of_this_release_is_read),
        cmocka_unit_test(the_front_end_gets_the_nearest_arch_that_it_knows),
        cmocka_unit_test(the_front_end_makes_no_ptx_of_bare_ir_or_of_a_view_with_an_error),
    };
    return cmocka_run_group_tests_name("steps", tests, scene_enter_folder, scene_leave_folder);
}
