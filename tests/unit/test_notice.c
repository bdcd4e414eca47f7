#include "scene.h"
#include "unit.h"

#include "base/version.h"
#include "report/sentence.h"

#include <string.h>

// The setup, the arguments and the line.
typedef const char *const Row[3];

#define JIT ", which the driver compiles at first launch"

static void check(Row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Decision decision = scene_decision(rows[i][0], rows[i][1]);
        scene_expect(rows[i][1], sentences_line(&decision), rows[i][2]);
    }
}

static void it_says_what_is_missing_and_where_to_get_it(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.2", "-arch=sm_80", ""},
        {"11.2", "-arch=sm_90", "CUDA 11.2 has no sm_90 (added in 11.8); building sm_86 + PTX" JIT},
        {"11.2", "-arch=sm_89", "CUDA 11.2 has no sm_89 (added in 11.8); building sm_86 + PTX"},
        {"13.2", "-arch=compute_130",
         "CUDA 13.2 has no compute_130 (not in any toolkit known here); building compute_121 PTX"},
        {"12.4", "-gencode arch=compute_35,code=sm_80 -gencode arch=compute_35,code=sm_86",
         "CUDA 12.4 has no compute_35 (last in 11.8); building sm_80, sm_86 + compute_50 PTX"},
        {"11.2", "-gencode arch=compute_80,code=sm_89 -gencode arch=compute_86,code=sm_89",
         "CUDA 11.2 has no sm_89 (added in 11.8); building sm_86 + compute_80, compute_86 PTX"},
        {"10.2", "-arch=lto_75", "CUDA 10.2 has no lto_75 (it has no LTO); building sm_75 + PTX"},
        {"12.4 max_arch:80", "-arch=sm_86", "max_arch 80 rules out sm_86; building sm_80 + PTX"},
        {"12.4 max_arch:50", "-arch=all", "'-arch=all' goes past max_arch; building sm_50 + PTX"},
    };
    check(rows, COUNT_OF(rows));
}

static void it_follows_the_mode_and_the_spelling(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4", "-dlto k.cu -arch=sm_120",
         "CUDA 12.4 has no sm_120 (added in 12.8); building lto_90 + PTX" JIT},
        {"12.4", "-dlto k.cu -arch=compute_120",
         "CUDA 12.4 has no compute_120 (added in 12.8); building lto_90 + PTX" JIT},
        {"12.4", "-gencode arch=compute_120,code=lto_120",
         "CUDA 12.4 has no lto_120 (added in 12.8); building lto_90 + PTX" JIT},
        {"12.4", "-ptx -arch=sm_120",
         "CUDA 12.4 has no sm_120 (added in 12.8); building compute_90 PTX"},
        {"12.4", "-M -arch=sm_120",
         "CUDA 12.4 has no sm_120 (added in 12.8); preprocessing for sm_90 + PTX"},
        {"12.4", "-cubin k.cu -arch=sm_120",
         "CUDA 12.4 has no sm_120 (added in 12.8); building a fatbin (not a cubin) of sm_90 + "
         "PTX" JIT},
        {"12.4 targets:only", "k.o -arch=sm_80", ""},
        {"11.2", "-dlink -cubin -gencode arch=compute_80,code=sm_80 -arch=sm_90",
         "CUDA 11.2 has no sm_90 (added in 11.8); building sm_86; it no longer runs on 9.0; "
         "warning: a cubin for sm_86 will not load on a 9.0 GPU"},
        {"12.0", "-dlto k.cu -arch=all",
         "'-arch=all' crashes CUDA 12.0 in a -dlto compile; a -dlto compile takes one target, so "
         "the lowest is built; building lto_50 + PTX"},
    };
    check(rows, COUNT_OF(rows));
}

static void it_names_each_loss(void **state)
{
    (void)state;
    static Row rows[] = {
        {"13.2 gpu=61", "-arch=sm_61",
         "CUDA 13.2 has no sm_61 (last in 12.9); building sm_75 + PTX; it no longer runs on 6.1 to "
         "7.2; warning: the 6.1 GPU here cannot run the result"},
        {"13.2", "-arch=sm_70",
         "CUDA 13.2 has no sm_70 (last in 12.9); building sm_75 + PTX; it no longer runs on 7.0, "
         "7.2"},
        {"13.2", "-arch=sm_101",
         "CUDA 13.2 has no sm_101 (last in 12.9); building sm_110 + PTX; it no longer runs on "
         "10.3, 10.7"},
        {"12.8", "-arch=sm_110f",
         "CUDA 12.8 has no sm_110f (added in 13.0); building sm_101a + compute_101a, compute_101 "
         "PTX"},
        {"13.2",
         "-arch=sm_110 -gencode arch=compute_103,code=sm_110 -gencode "
         "arch=compute_130,code=compute_130",
         "CUDA 13.2 has no compute_130 (not in any toolkit known here); building sm_110 + "
         "compute_110, compute_121 PTX"},
        {"13.2", "-ltoir -dlto k.cu -arch=sm_130",
         "CUDA 13.2 has no sm_130 (not in any toolkit known here); building lto_121; it no longer "
         "runs on 13.0"},
        {"11.8", "-arch=sm_90a", "CUDA 11.8 has no sm_90a (added in 12.0); building sm_90 + PTX"},
        {"11.8", "-gencode arch=compute_90,code=sm_90a",
         "CUDA 11.8 has no sm_90a (added in 12.0); building sm_90 + PTX"},
        {"12.4", "-gencode arch=compute_90a,code=sm_90a -gencode arch=compute_100a,code=sm_100a",
         "CUDA 12.4 has no sm_100a (added in 12.8); dropped sm_100a; building sm_90a; it no longer "
         "runs on 10.0"},
        {"12.4 gpu=120 driver=12.0", "-arch=sm_120",
         "CUDA 12.4 has no sm_120 (added in 12.8); building sm_90 + PTX" JIT
         "; warning: the 12.0 GPU here cannot run the result, since its driver is for CUDA 12.0"},
        {"11.8 mode:strict", "-arch=sm_90a",
         "CUDA 11.8 has no sm_90a (added in 12.0); mode is strict, so nothing is built: the "
         "compiler would not know the features of sm_90a, and the compiler would not know the "
         "features of compute_90a"},
        {"11.2 mode:strict", "-arch=sm_90",
         "CUDA 11.2 has no sm_90 (added in 11.8); mode is strict, so nothing is built: "
         "the compiler would optimize for compute_86, not compute_90"},
        {"12.4 mode:strict", "-arch=sm_37",
         "CUDA 12.4 has no sm_37 (last in 11.8); mode is strict, so nothing is built: there would "
         "be no sm_37 code, and it would not run on 3.7"},
    };
    check(rows, COUNT_OF(rows));
}

static void it_explains_repairs(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4 gpu=86", "-arch=sm_8.6", "'-arch=sm_8.6' is malformed; building sm_86 + PTX"},
        {"12.4 gpu=86", "-arch=sm_860",
         "'-arch=sm_860' names no GPU, so it is taken as native; building sm_86 + PTX"},
        {"12.4", "-arch=sm_ -gencode arch=compute_80,code=sm_80",
         "dropped '-arch=sm_', which names no GPU; building sm_80 + PTX"},
        {"11.2", "-arch=native",
         "'-arch=native' has a keyword that CUDA 11.2 does not take there; building sm_52 + PTX; "
         "warning: no GPU is visible, so native means nvcc's default target"},
        {"12.4", "-arch=sm_80 -code=sm_80",
         "'-arch=sm_80' must be a virtual arch beside -code; building sm_80 + PTX"},
        {"12.4",
         "-arch=sm_80 -gencode arch=a,code=a -gencode arch=b,code=b -gencode arch=c,code=c "
         "-gencode arch=d,code=d",
         "dropped '-gencode=arch=a,code=a', '-gencode=arch=b,code=b', '-gencode=arch=c,code=c', "
         "which names no GPU; building sm_80 + PTX"},
        {"12.4", "-arch=1 -arch=1 -arch=2 -arch=3 -arch=4 -arch=sm_80",
         "'-arch=1' is refused, though a later -arch overrides it; '-arch=2' is refused, though a "
         "later -arch overrides it; '-arch=3' is refused, though a later -arch overrides it; "
         "building sm_80 + PTX"},
        {"12.9", "-gencode arch=compute_80,code=sm_100f",
         "CUDA 12.9 cannot build sm_100f from compute_80; building sm_100 + compute_80 PTX"},
        {"12.9", "-arch=sm_100 -gencode arch=compute_100f,code=sm_100f",
         "nvcc refuses one target built from both an f arch and another; building sm_100f + "
         "compute_100 PTX"},
    };
    check(rows, COUNT_OF(rows));
}

#define TO_NVCC "; leaving the command to nvcc"

static void it_explains_what_it_cannot_repair(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4", "-arch=sm_860",
         "'-arch=sm_860' names no GPU, and none is visible to take its place (name one, as in "
         "NVCC_SHIM_GPUS=8.6)" TO_NVCC},
        {"12.4", "-arch -O3",
         "'-arch=-O3' seems to have taken the next argument for its missing value" TO_NVCC},
        {"12.4", "-gencode arch=compute_120,code=sm_80",
         "'-gencode=arch=compute_120,code=sm_80' asks for sm_80, which cannot be built from "
         "compute_120" TO_NVCC},
        {"12.4", "-ptx -arch=sm_80,sm_86",
         "this output mode takes one target, and several are named" TO_NVCC},
    };
    check(rows, COUNT_OF(rows));
    Decision decision = scene_decision("12.4", text_format("-gencode %0500d", 0));
    assert_string_equal(
        sentences_line(&decision),
        text_format("'-gencode=%080d...' is not of the form arch=compute_N,code=sm_N" TO_NVCC, 0));
}

static const char *with_assembler(const char *setup, const char *command)
{
    Decision decision = scene_decision(setup, command);
    LIST_PUSH(&decision.steps.assembled,
              (Image){KIND_SASS, arch_plain(90), .source = arch_plain(86)});
    decision.steps.assembler.toolkit.version = VERSION(12, 8);
    return text_after(sentences_line(&decision), "CUDA 11.2 has no sm_90 (added in 11.8); ");
}

static void native_code_spares_the_driver(void **state)
{
    (void)state;
    assert_string_equal(with_assembler("11.2 driver=12.8", "-arch=sm_90"),
                        "building sm_86 + PTX, and sm_90 with ptxas 12.8");
    assert_string_equal(with_assembler("11.2 driver=12.8 cubin:keep", "-cubin k.cu -arch=sm_90"),
                        "building a cubin for sm_90 with ptxas 12.8");
}

static void every_type_of_note_has_its_sentence(void **state)
{
    (void)state;
    Toolkit toolkit = scene_toolkit("12.4");
    for (NoteType type = NOTE_NONE + 1; type < NOTE_COUNT; type++) {
        const char *sentence = sentence_of((Note){type, .text = "text"}, &toolkit);
        assert_true(*sentence && !strpbrk(sentence, "{}"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_is_missing_and_where_to_get_it),
        cmocka_unit_test(it_follows_the_mode_and_the_spelling),
        cmocka_unit_test(it_names_each_loss),
        cmocka_unit_test(it_explains_repairs),
        cmocka_unit_test(it_explains_what_it_cannot_repair),
        cmocka_unit_test(every_type_of_note_has_its_sentence),
        cmocka_unit_test(native_code_spares_the_driver),
    };
    return cmocka_run_group_tests_name("notice", tests, NULL, NULL);
}
