#include "scene.h"
#include "unit.h"

#include "decision/decision.h"
#include "decision/facts.h"
#include "decision/specific.h"
#include "nvcc/write.h"
#include "report/sentence.h"

#include <string.h>

// The setup, the arguments, and the new target options. In those two, X>Y is -gencode
// arch=X,code=Y.
typedef const char *const Row[3];

static const char *expand(const char *text)
{
    Strings words = text_split(text, " ");
    FOR_EACH (const char *, word, words)
        if (strchr(*word, '>'))
            *word = text_format("-gencode arch=compute_%s", text_replace(*word, ">", ",code="));
    return strings_join(words, " ");
}

static void check(Row *rows, size_t count)
{
    static const char *const verdicts[] = {[VERDICT_LEFT_ALONE] = "left alone",
                                           [VERDICT_NO_REPAIR] = "no repair",
                                           [VERDICT_REFUSED] = "refused"};
    for (size_t i = 0; i < count; i++) {
        Decision decision = scene_decision(rows[i][0], expand(rows[i][1]));
        const char *outcome = verdicts[decision.verdict];
        if (decision.verdict == VERDICT_NO_REPAIR && decision.is_silent)
            outcome = "left to fail";
        scene_expect(text_format("%s: %s", rows[i][0], rows[i][1]),
                     outcome ? outcome
                             : strings_join(write_targets(&decision.reading, &decision.plan), " "),
                     expand(rows[i][2]));
    }
}

static void valid_and_hopeless_commands_are_left_alone(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4 gpu=90", "80>sm_80", "left alone"},
        {"12.4 gpu=86", "-arch=native", "left alone"},
        {"12.4 gpu=120", "-arch=native --version", "left alone"},
        {"12.4", "86>sm_80", "left to fail"},
        {"12.4", "-arch=sm_120 -o", "left alone"},
        {"12.4 mode:off", "-arch=sm_120", "left to fail"},
        {"12.9", "100f>lto_100f 100>lto_100", "left alone"},
        {"12.9", "100f>sm_100f 100a>sm_100a", "left alone"},
        {"12.9", "100>sm_100f 100>sm_100", "left alone"},
        {"12.9", "100f>sm_80", "left to fail"},
        {"12.9", "--version 100f>sm_100f 100>sm_100", "left alone"},
        {"13.2", "80>sm_100f", "left alone"},
        {"12.4", "80>sm_80 90>sm_80", "left to fail"},
        {"12.4", "-cubin k.cu 80>sm_80 86>sm_86", "left to fail"},
        {"12.4", "-c k.cu 80>lto_80", "left to fail"},
        {"12.4", "-c -rdc=true k.cu 80>lto_80", "left alone"},
        {"12.4", "-dlto k.cu -arch=compute_80 -code=sm_80", "left to fail"},
        {"12.4", "-dlto k.cu -arch=compute_80 -code=lto_80", "left alone"},
        {"11.2", "-dlto k.cu -arch=lto_80", "left to fail"},
        {"12.9", "100f>[sm_100,lto_100f]", "left alone"},
        {"12.4", "-c k.cu -arch=lto_80 -code=compute_80", "left to fail"},
        {"12.4", "-c -rdc=false k.cu 80>lto_80", "left to fail"},
        {"12.4", "k.cu -code=sm_80 -arch=compute_80", "left alone"},
        {"12.4", "-dlto k.cu -code=lto_80", "left to fail"},
        {"12.4 gpu=90 targets:cover mode:off compat:on", "-c k.cu 61>sm_61", "left alone"},
        {"12.4 gpu=90 targets:cover", "-dlto k.cu -arch=compute_80 -code=lto_80", "left alone"},
    };
    check(rows, COUNT_OF(rows));
}

static void nearest_lowers_and_raises(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.2", "-arch=sm_90", "-arch=sm_86"},
        {"11.2", "80>sm_90", "80>sm_86 80>compute_80"},
        {"11.2", "-arch=compute_90", "-arch=compute_86"},
        {"11.2", "-arch=lto_90", "-arch=lto_86 86>compute_86"},
        {"10.2", "-arch=lto_75", "-arch=sm_75"},
        {"12.4 max_arch:80", "-arch=sm_90", "-arch=sm_80"},
        {"12.8", "103>[sm_103,sm_110]", "100>sm_100 100>compute_100 100>sm_101"},
        {"13.2", "101>sm_103", "100>sm_103 100>compute_100"},
        {"13.2", "101>[compute_101,sm_103]", "100>compute_100 100>sm_103"},
        {"13.2", "52>sm_80 61>sm_61", "75>sm_80 75>sm_75 75>compute_75"},
        {"11.2", "87>sm_87 90>sm_90 89>sm_90", "86>sm_86 86>compute_86"},
    };
    check(rows, COUNT_OF(rows));
}

static void suffixes_are_renamed_dropped_or_made_plain(void **state)
{
    (void)state;
    static Row rows[] = {
        {"13.2", "101a>sm_101a", "110a>sm_110a"},
        {"12.8", "110f>sm_110", "101a>sm_101a"},
        {"12.8", "100f>[sm_100,sm_103]", "100a>sm_100a"},
        {"12.8 gpu=103", "100f>[sm_100a,sm_100f]", "100>sm_100 100>compute_100"},
        {"12.8 gpu=103", "100f>[sm_100a,sm_103a]", "100>sm_100 100>compute_100"},
        {"12.8 gpu=103", "100f>sm_100f", "100>sm_100 100>compute_100"},
        {"12.8 gpu=100 gpu=103", "100f>sm_100f 100a>sm_100a",
         "100>sm_100 100a>sm_100a 100>compute_100"},
        {"12.4", "90a>sm_90a 100a>sm_100a", "90a>sm_90a"},
        {"12.4 gpu=100", "90a>sm_90a 100a>sm_100a 120a>sm_120a",
         "90a>sm_90a 90>sm_90 90>compute_90"},
        {"13.2", "107f>sm_107f", "103f>sm_103f"},
        {"13.2", "100f>sm_107", "100f>sm_103f"},
        {"13.2 max_arch:100", "103f>sm_103f", "100f>sm_100f"},
        {"12.4", "35>sm_90a", "50>sm_90a"},
        {"12.4", "80>[sm_80,sm_90a,sm_100a]", "80>sm_80 80>sm_90a 80>compute_80"},
        {"12.9", "80>sm_100f", "80>sm_100 80>compute_80"},
        {"13.0", "100>lto_120f", "100>lto_120 100>compute_100"},
        {"12.9", "100f>lto_103 35>compute_35", "100f>lto_103f 50>compute_50"},
    };
    check(rows, COUNT_OF(rows));
}

static void keywords_are_expanded(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.2", "-arch=native", "-arch=sm_52"},
        {"11.2 gpu=86 gpu=61", "-arch=native",
         "-arch=compute_61 -code=sm_61 86>sm_86 86>compute_86"},
        {"12.4 gpu=120", "-arch=native", "-arch=sm_90"},
        {"12.4 gpu=86", "native>[sm_native,compute_native]", "86>sm_86 86>compute_86"},
        {"12.4 gpu=61 gpu=86", "75>sm_native", "75>sm_86 75>compute_75"},
        {"12.4 gpu=61", "75>sm_native", "no repair"},
        {"12.4 max_arch:61", "-arch=all-major",
         "-arch=compute_50 -code=sm_50 60>sm_60 60>compute_60"},
        {"12.4 max_arch:53", "-arch=all", "-arch=sm_50 52>sm_52 53>sm_53"},
        {"12.4 max_arch:60", "-arch=compute_all-major", "-arch=compute_50 60>compute_60"},
        {"12.4", "-arch=ALL", "-arch=all"},
        {"12.4", "-arch=all 120>sm_120", "-arch=all"},
        {"12.4 gpu=90", "90a>sm_native", "no repair"},
        {"12.4", "all>sm_80", "no repair"},
    };
    check(rows, COUNT_OF(rows));
}

static void a_spelling_with_one_reading_is_repaired(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4", "-arch=8.6", "-arch=sm_86"},
        {"12.4", "-arch= all-major", "-arch=all-major"},
        {"12.8", "-arch= sm_80 -arch=sm_86", "-arch=sm_86"},
        {"12.4", "-arch=sm_35 -arch=sm_80 -arch=sm_86", "-arch=sm_86"},
        {"12.4", "-arch=sm_80,sm_86", "-arch=sm_80 86>sm_86 86>compute_86"},
        {"12.4", "-arch=sm_80 -code=sm_86 -code=,", "-arch=compute_80 -code=sm_86 80>compute_80"},
        {"12.4", "75+PTX>sm_75 80>sm_80+PTX", "75>sm_75 75>compute_75 80>sm_80 80>compute_80"},
        {"12.4", "80;86>sm_80;86", "80>sm_80 86>sm_86 86>compute_86"},
        {"7.5", "21>[sm_21,compute_21]", "20>sm_21 20>compute_20"},
        {"12.4 gpu=89", "-arch sm_890", "-arch=sm_89"},
        {"12.4", ">sm_ 80>sm_80", "80>sm_80 80>compute_80"},
        {"12.4", ">sm_80", "80>sm_80 80>compute_80"},
        {"12.4", "-arch=sm_", "no repair"},
        {"12.4 gpu=89", "-arch k.cu", "no repair"},
        {"12.4", "-gencode sm_80", "no repair"},
        {"12.4", "80;86>sm_80", "no repair"},
        {"12.4", "120>sm_80", "no repair"},
        {"12.4", "-arch=compute_80 -code=compute_120", "no repair"},
        {"12.4", "-code=sm_120", "no repair"},
        {"12.8", "100f>sm_120", "no repair"},
        {"12.8", "103f>sm_100", "no repair"},
        {"12.8", "100f>lto_100a", "no repair"},
    };
    check(rows, COUNT_OF(rows));
}

static void output_modes_are_kept_to(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.2 gpu=86", "-ptx 90>[sm_90,compute_90]", "86>sm_86 86>compute_86"},
        {"11.2", "-ptx 80>sm_80 90>sm_90", "no repair"},
        {"11.2 gpu=86", "-cubin k.cu -arch=sm_8.0+PTX", "-arch=sm_80"},
        {"11.2", "-cubin k.cu 80>sm_80+PTX", "80>sm_80"},
        {"11.2", "-cubin k.cu -arch=native", "-arch=sm_52"},
        {"11.2", "-cubin k.cu 90>sm_90", "86>sm_86 86>compute_86"},
        {"11.2 cubin:keep", "-cubin k.cu 90>sm_90", "86>sm_86"},
        {"11.2", "-cubin a.cu b.cu 90>sm_90", "86>sm_86"},
        {"11.2", "-dlink -cubin k.o 90>sm_90 80>sm_80", "86>sm_86 80>sm_80"},
        {"13.5", "-tilecubin k.cu -arch=sm_52", "-arch=sm_80"},
        {"13.5", "-tilebc k.cu", "-arch=sm_80"},
        {"11.2", "-cubin k.cu -arch=compute_90", "no repair"},
        {"12.9", "-cubin k.cu 100f>sm_100f 100>sm_100", "no repair"},
        {"12.8", "-ltoir -dlto k.cu -arch=sm_130", "-arch=sm_120"},
        {"12.8", "-ltoir -dlto k.cu -arch=ALL", "-arch=sm_50"},
        {"13.2 gpu=90", "-dlto k.cu -arch=sm_70", "-arch=sm_75"},
        {"12.4", "-dlto k.cu -arch=compute_120", "-arch=compute_90"},
        {"12.4", "-dlto k.cu -arch=lto_120", "-arch=sm_90"},
        {"12.4", "-dlto k.cu -arch=ALL", "-arch=all"},
        {"12.0", "-dlto k.cu -arch=all", "-arch=sm_50"},
        {"11.2 gpu=75", "-dlto k.cu -arch=native", "-arch=sm_75"},
        {"12.4", "-dlto k.cu -arch=sm_", "no repair"},
        {"12.4", "-dlto k.cu -arch=sm_80,sm_86", "no repair"},
        {"12.4", "-dlto k.cu 120>sm_120", "no repair"},
    };
    check(rows, COUNT_OF(rows));
}

static void a_rewrite_is_finished_and_covers_the_gpus(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4", "80>sm_90 120>sm_120", "90>sm_90 90>compute_90"},
        {"12.9", "100>sm_100 100f>sm_100f", "100f>sm_100f 100>compute_100"},
        {"12.9", "100f>sm_100a 100a>sm_100a", "100a>sm_100a"},
        {"12.9 max_arch:100", "-arch=all-major 100f>sm_100f",
         "-arch=compute_50 -code=sm_50 60>sm_60 70>sm_70 80>sm_80 90>sm_90 100f>sm_100f "
         "100>compute_100"},
        {"13.2", "-arch=all-major 120f>sm_120f",
         "-arch=compute_75 -code=sm_75 80>sm_80 90>sm_90 100>sm_100 110>sm_110 120f>sm_120f "
         "120>compute_120"},
        {"13.2 gpu=89", "70>sm_70 90>sm_90", "75>sm_75 90>sm_90 90>compute_90 75>sm_89"},
        {"13.2 gpu=89", "70>sm_80", "75>sm_80 75>compute_75"},
        {"12.8 gpu=110", "-arch=sm_35", "-arch=sm_50 50>sm_101"},
        {"13.2 gpu=61", "-arch=sm_61", "-arch=sm_75"},
        {"12.4 gpu=120 targets:cover cubin:keep", "-cubin k.cu 80>sm_80", "left alone"},
        {"12.4 gpu=86 targets:only assembler:/no/ptxas", "k.cu 75>sm_75 80>sm_80 90a>sm_90a",
         "80>sm_80"},
        {"12.4 gpu=35 targets:only assembler:/no/ptxas", "k.cu 80>sm_80 50>sm_50", "80>sm_80"},
    };
    check(rows, COUNT_OF(rows));
}

static void strict_mode_allows_only_what_loses_nothing(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4 mode:strict", "-arch=8.6", "-arch=sm_86"},
        {"13.2 mode:strict", "101a>sm_101a", "110a>sm_110a"},
        {"12.9 mode:strict", "80>sm_100f", "80>sm_100 80>compute_80"},
        {"11.2 mode:strict", "-ptx 80>sm_90", "80>sm_86"},
        {"11.2 mode:strict", "-arch=sm_90", "refused"},
        {"11.2 mode:strict", "80>sm_90", "refused"},
        {"11.8 mode:strict", "-arch=sm_90a", "refused"},
        {"13.2 mode:strict", "-arch=compute_70", "refused"},
        {"12.4 mode:strict", ">sm_ 80>sm_80", "refused"},
    };
    check(rows, COUNT_OF(rows));
}

static void a_command_that_is_left_alone_still_has_its_images(void **state)
{
    (void)state;
    static Row rows[] = {
        {"13.2", "k.cu", "sm_75 compute_75"},
        {"12.4 max_arch:50", "k.cu", "sm_52 compute_52"},
        {"12.4", "-dlink -cubin -gencode=arch=compute_80,code=sm_80 -arch=sm_75", "sm_75"},
        {"12.4", "-arch=sm_90a", "sm_90a compute_90a compute_90"},
        {"12.4", "-dlink -cubin -gencode=arch=compute_80,code=compute_80 -arch=sm_75", "sm_75"},
        {"12.4", "-arch=native", "sm_52 compute_52"},
        {"12.4 gpu=86", "-arch=native", "sm_86"},
        {"12.4", "-ptx -arch=sm_90a", "compute_90a"},
        {"12.4", "-dlto k.cu -arch=lto_80", "lto_80"},
        {"12.4", "-dlto k.cu -arch=sm_90a", "lto_90a lto_90 compute_90a compute_90"},
        {"12.4", "-dlto k.cu -arch=all-major", "lto_50 lto_60 lto_70 lto_80 lto_90 compute_90"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Decision decision = scene_decision(rows[i][0], rows[i][1]);
        assert_int_equal(decision.verdict, VERDICT_LEFT_ALONE);
        scene_expect(rows[i][1], strings_join(images_names(decision_output(&decision)), " "),
                     rows[i][2]);
    }
}

static void an_odd_compiler_gets_no_name_that_it_lacks(void **state)
{
    (void)state;
    static const struct {
        const char *names;
        Verdict verdict;
    } rows[] = {{"", VERDICT_LEFT_ALONE},
                {"sm_50 compute_80 sm_80", VERDICT_NO_REPAIR},
                {"compute_50", VERDICT_NO_REPAIR}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Settings settings = settings_defaults();
        Decision decision = decide(facts_gather((Call){.argv = STRINGS("-arch=sm_35")},
                                                &(NvccSyntax){{.names = rows[i].names}, ""},
                                                &settings, &(Gpus){0}));
        assert_int_equal(decision.verdict, rows[i].verdict);
    }
}

static void gpus_are_looked_up_only_where_they_matter(void **state)
{
    (void)state;
    static const struct {
        const char *command;
        size_t gpus;
    } rows[] = {{"k.cu", 0},           {"-arch=sm_100f", 0},
                {"-arch=sm_35 -o", 0}, {"-arch=sm_35", 1},
                {"-arch=native", 1},   {"-gencode arch=compute_80,code=sm_100f", 1}};
    Settings settings = settings_defaults();
    settings_set(&settings, SETTING_GPUS, "8.6", (Origin){0});
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Decision decision =
            decide(facts_gather((Call){.argv = scene_words(rows[i].command)},
                                &(NvccSyntax){scene_toolkit("12.9"), ""}, &settings, NULL));
        assert_int_equal(decision.gpus.devices.count, rows[i].gpus);
    }
}

static void hundreds_of_different_targets_are_too_many(void **state)
{
    (void)state;
    Buffer command = {0};
    for (int number = ARCH_LOWEST; number <= ARCH_HIGHEST; number++)
        buffer_add(&command,
                   text_format(" %d>[sm_%d,compute_%d,lto_%d]", number, number, number, number));
    Decision decision = scene_decision("12.4", expand(command.bytes));
    assert_int_equal(decision.verdict, VERDICT_NO_REPAIR);
    assert_string_equal(sentence_of(decision.objection, &decision.toolkit),
                        "more than 400 different targets");
}

static void a_raise_across_compute_70_keeps_the_old_scheduling(void **state)
{
    (void)state;
    // The virtual arch that gets it, or 0.
    static Row rows[] = {
        {"13.2", "-c k.cu -arch=sm_35", "75"},
        {"13.2", "-c k.cu 50>sm_50 61>sm_61", "75"},
        {"13.2", "-c k.cu -arch=sm_70", "0"},
        {"13.2", "-c k.cu 60>sm_60 80>sm_80", "0"},
        {"13.2", "-c k.cu 60>sm_90 80>sm_80", "75"},
        {"13.2", "-c k.cu 60>compute_60 80>sm_80", "75"},
        {"12.4", "-c k.cu -arch=sm_35", "0"},
        {"13.2", "k.o -arch=sm_35", "0"},
        {"13.2", "-c k.cu -arch=sm_35 --dryrun", "0"},
        {"13.2", "-dlto k.cu -arch=lto_52", "75"},
        {"13.2", "-lto k.cu -arch=sm_52", "75"},
        {"13.2 gpu=90 targets:cover", "-cubin k.cu -arch=sm_52", "75"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Decision decision = scene_decision(rows[i][0], expand(rows[i][1]));
        int kept = 0;
        FOR_EACH (const Pass, pass, decision.steps.passes)
            kept = pass->keeps_step ? pass->arch.number : kept;
        scene_expect(rows[i][1], text_format("%d", kept), rows[i][2]);
    }
}

static void only_relocatable_old_code_for_a_new_gpu_omits_its_host_info(void **state)
{
    (void)state;
    static const char *const rows[][3] = {
        {"13.2", "-dc k.cu -arch=sm_52", "omits"},
        {"13.2", "-lib -rdc=true k.cu -arch=sm_35", "omits"},
        {"13.2", "-c -dlto k.cu -arch=sm_52", "omits"},
        {"12.4", "-dc k.cu 30>sm_90", "omits"},
        {"11.8 gpu=86 targets:only", "-dc k.cu -arch=sm_52", "omits"},
        {"12.4 compat:on", "-dc k.cu 52>sm_90", "omits"},
        // It works without the shim, and no change was asked for.
        {"12.4", "-dc k.cu 52>sm_90", "keeps"},
        {"12.4", "-dc k.cu 35>sm_35 90>sm_90", "keeps"},
        {"13.2", "-dc k.cu -arch=sm_70", "keeps"},
        {"13.2", "-c k.cu -arch=sm_52", "keeps"},
        {"13.2", "-ptx -rdc=true k.cu -arch=sm_52", "keeps"},
        {"13.5", "-dc k.cu -arch=sm_52", "keeps"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Steps steps = scene_decision(rows[i][0], expand(rows[i][1])).steps;
        scene_expect(rows[i][1], steps.omits_host_info ? "omits" : "keeps", rows[i][2]);
    }
}

static void an_a_target_stands_in_only_for_a_plain_one_that_is_built_as_asked(void **state)
{
    (void)state;
    // The setup, the arguments, the target that ptxas has named, and the next try's images.
    static const char *const rows[][4] = {
        {"12.9", "90>sm_90", "sm_90", "sm_90a"},
        {"12.9 gpu=61", "90>[sm_90,sm_100]", "sm_90", "sm_90a sm_100"},
        {"13.2", "52>sm_52 90>sm_90", "sm_90", "sm_75 sm_90a compute_90a"},
        {"12.9", "-dlto -arch=sm_90", "sm_90", "none"},
        {"12.9", "90>sm_90", "sm_90a", "none"},
        {"12.9", "90>sm_90", "debug", "none"},
        {"12.9", "89>sm_89", "sm_89", "none"},
        {"12.9", "80>sm_90", "sm_90", "none"},
        {"12.4", "90>sm_90 120>sm_120", "sm_90", "none"},
        {"13.2", "101>sm_101", "sm_110", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Facts facts = scene_facts(rows[i][0], text_format("-c k.cu %s", expand(rows[i][1])));
        Decision failed = decide(facts);
        bool is_added = specific_target_add(&facts.changes, &failed, rows[i][2]);
        Images images = decide(facts).plan.images;
        scene_expect(rows[i][1], is_added ? strings_join(images_names(images), " ") : "none",
                     rows[i][3]);
    }
}

// Each pass as its arch, and then its view, +newer targets and ?second readings.
static const char *passes_in(Decision decision)
{
    Strings words = {0};
    FOR_EACH (const Pass, pass, decision.steps.passes) {
        LIST_PUSH(&words, text_format("%d:%d", pass->arch.number, pass->view.number));
        FOR_EACH (const Arch, newer, pass->newer)
            LIST_PUSH(&words, text_format("+%d", newer->number));
        FOR_EACH (const Arch, other, pass->others)
            LIST_PUSH(&words, text_format("?%d", other->number));
        if (pass->keeps_step)
            LIST_PUSH(&words, "in-step");
    }
    return strings_join(words, " ");
}

static void a_second_reading_is_for_the_gpu_and_then_for_what_was_named(void **state)
{
    (void)state;
    // The setup, the arguments, the passes, and those after a rerun for the GPU's own arch.
    static const char *const rows[][4] = {
        {"12.4 gpu=90 targets:cover", "61>sm_61", "61:61 ?90", "61:61 90:90 ?61 in-step"},
        {"12.4 gpu=90 targets:cover", "75>sm_75", "75:75 ?90", "75:75 90:90 ?75"},
        {"12.4 gpu=61 targets:cover", "50>sm_50", "50:50 ?61", "50:50 61:61 ?50"},
        // max_arch accepts the code for a lower arch.
        {"12.4 gpu=90 targets:cover max_arch:80", "75>sm_75", "", ""},
        {"13.2 gpu=90 max_arch:80", "-arch=sm_70", "75:70 ?75", "75:75 ?70"},
        {"12.4 max_arch:121", "-arch=sm_120", "90:90 +120", "90:90 +120"},
        {"13.2 gpu=90 targets:cover", "-ptx 52>sm_52", "75:52 ?75 in-step", "75:75 ?52 in-step"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Facts facts = scene_facts(rows[i][0], text_format("k.cu %s", expand(rows[i][1])));
        Decision first = decide(facts);
        scene_expect(rows[i][0], passes_in(first), rows[i][2]);
        facts.changes.arch_choice =
            choice_granting(first.steps.choice, RERUN_OWN_ARCH, first.steps.passes);
        scene_expect(rows[i][0], passes_in(decide(facts)), rows[i][3]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_and_hopeless_commands_are_left_alone),
        cmocka_unit_test(nearest_lowers_and_raises),
        cmocka_unit_test(suffixes_are_renamed_dropped_or_made_plain),
        cmocka_unit_test(keywords_are_expanded),
        cmocka_unit_test(a_spelling_with_one_reading_is_repaired),
        cmocka_unit_test(output_modes_are_kept_to),
        cmocka_unit_test(a_rewrite_is_finished_and_covers_the_gpus),
        cmocka_unit_test(strict_mode_allows_only_what_loses_nothing),
        cmocka_unit_test(a_command_that_is_left_alone_still_has_its_images),
        cmocka_unit_test(an_odd_compiler_gets_no_name_that_it_lacks),
        cmocka_unit_test(a_raise_across_compute_70_keeps_the_old_scheduling),
        cmocka_unit_test(gpus_are_looked_up_only_where_they_matter),
        cmocka_unit_test(hundreds_of_different_targets_are_too_many),
        cmocka_unit_test(only_relocatable_old_code_for_a_new_gpu_omits_its_host_info),
        cmocka_unit_test(an_a_target_stands_in_only_for_a_plain_one_that_is_built_as_asked),
        cmocka_unit_test(a_second_reading_is_for_the_gpu_and_then_for_what_was_named),
    };
    return cmocka_run_group_tests_name("decision", tests, NULL, NULL);
}
