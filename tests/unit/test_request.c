#include "scene.h"
#include "unit.h"

#include "report/sentence.h"

#include <sys/stat.h>

static const char *targets_of(Request request)
{
    Strings shown = {0};
    FOR_EACH (Option, option, request.targets)
        LIST_PUSH(&shown, text_format("%s:%s", option_name(option->meaning) + 1, option->value));
    return request.broken ? "broken" : strings_join(shown, " ");
}

static void check(const char *const (*rows)[3], size_t count)
{
    for (size_t i = 0; i < count; i++)
        scene_expect(rows[i][1], targets_of(scene_request(rows[i][0], rows[i][1])), rows[i][2]);
}

static void target_options_are_picked_out(void **state)
{
    (void)state;
    static const char *const rows[][3] = {
        {"12.4", "-arch a --gpu-code=b --generate-code c=d", "arch:a code:b gencode:c=d"},
        {"12.4", "--arch=a -gpu-code=b -archc - -- -arch=d", "arch:d"},
        {"12.4", "-Xcompiler -arch=a -o -arch=b -Xcudafe -arch=c", ""},
        {"12.4", "-Xcompiler=x -arch=a -DX -arch=b -Xclang -arch=c", "arch:a arch:b arch:c"},
        {"11.2", "-Xcompiler= -arch=a -arch= k.cu", "arch:k.cu"},
        {"12.4", "-Xcompiler= -arch=a -arch= k.cu", "arch:a arch:"},
        {"12.4", "-arch= sm_80 -arch '' sm_86 -code=", "arch:sm_80 arch: code:"},
        {"12.4", "k.cu -arch", "broken"},
    };
    check(rows, COUNT_OF(rows));
}

static void the_earliest_phase_is_the_mode(void **state)
{
    (void)state;
    static const struct {
        const char *setup, *command;
        OutputMode mode;
    } rows[] = {
        {"12.4", "-c -o -ptx", MODE_BUILD},  {"12.4", "--cubin -c", MODE_CUBIN},
        {"12.4", "-ptx -cubin", MODE_PTX},   {"12.4", "-optix-ir -MM", MODE_PREPROCESS},
        {"12.4", "-E -V", MODE_INFORMATION}, {"12.4", "-ltoir", MODE_BUILD},
        {"12.8", "-ltoir", MODE_LTOIR},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_int_equal(scene_request(rows[i].setup, rows[i].command).mode, rows[i].mode);
}

static void flags_and_outputs_are_noted(void **state)
{
    (void)state;
    Request request = scene_request("12.4", "-dlink -v --dryrun -run a.o -o out -odir d b.o");
    assert_true(request_option(&request, OPTION_DEVICE_LINK) &&
                request_option(&request, OPTION_VERBOSE) &&
                request_option(&request, OPTION_DRY_RUN) && request_option(&request, OPTION_RUN));
    assert_null(request_option(&request, OPTION_CUBIN));
    assert_string_equal(request_value(&request, OPTION_OUTPUT), "out");
    assert_string_equal(strings_join(request.inputs, " "), "a.o b.o");
    assert_string_equal(request_default_output(&request, "x/k.1.cu", "cubin"), "d/k.1.cubin");
    assert_string_equal(request_default_output(&(Request){0}, "x.y/k", "cubin"), "k.cubin");
}

static bool is_lto_compile(const char *setup, const char *command)
{
    Request request = scene_request(setup, command);
    return request_is_lto_compile(&request);
}

static void lto_compiles_need_the_flag_and_cuda_source(void **state)
{
    (void)state;
    assert_true(is_lto_compile("12.4", "-lto k.cu"));
    assert_true(is_lto_compile("11.2", "-dlto -x cu k.cpp"));
    assert_false(is_lto_compile("11.2", "-lto k.cu"));
    assert_false(is_lto_compile("12.4", "-dlto -x c++ k.cpp"));
}

static void variables_join_the_arguments(void **state)
{
    (void)state;
    Strings argv = STRINGS("a", "-code");
    assert_string_equal(
        targets_of(scene_request_of("12.4", scene_call("-arch", argv, "b -arch=c"))),
        "arch:a code:b arch:c");
    assert_string_equal(targets_of(scene_request_of("12.4", scene_call("", argv, "\"b"))),
                        "broken");
    assert_string_equal(
        targets_of(scene_request_of("10.2", scene_call("-arch=a", STRINGS("k.cu"), "\""))), "");
}

static void options_files_are_spliced_in(void **state)
{
    (void)state;
    scene_write("outer", "-arch=a -optf inner -arch=c");
    scene_write("inner", "-code\r\nb\r\n");
    scene_write("x,y", "-gencode=d");
    scene_write("dangling", "-arch");
    scene_write("unclosed", "\"");
    scene_write("loop", "-optf loop,loop");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    static const char *const rows[][3] = {
        {"12.4", "-optf outer,\"x,y\" -arch=e", "arch:a code:b arch:c gencode:d arch:e"},
        {"12.4", "--options-file=.,pipe,inner", "code:b"},
        {"12.4", "-optf dangling sm_80", "broken"},
        {"12.4", "-optf unclosed", "broken"},
        {"12.4", "-optf missing,inner", "broken"},
        {"12.4", "-optf \"inner", "broken"},
        {"12.4", "-optf loop", "broken"},
    };
    check(rows, COUNT_OF(rows));
}

static void byte_order_marks_are_reported(void **state)
{
    (void)state;
    scene_write("marked", "\xef\xbb\xbf-arch=a");
    scene_write("little", "\xff\xfe-");
    scene_write("big", "\xfe\xff");
    static const char *const rows[][3] = {
        {"12.4", "-optf marked,marked", "arch:a arch:a"},
        {"12.4", "-optf marked -optf marked", "broken"},
        {"12.4", "-optf little", "broken"},
        {"12.4", "-optf big", "broken"},
    };
    check(rows, COUNT_OF(rows));
    Decision decision = scene_decision("12.4", "-optf big");
    assert_string_equal(
        sentences_line(&decision),
        "nvcc cannot read the options file big, which is in UTF-16; save it as plain UTF-8");
}

static const char *repeated(const char *text, size_t times)
{
    Buffer all = {0};
    while (times--)
        buffer_add(&all, text);
    return buffer_text(&all);
}

static void a_file_past_a_limit_is_left_unread(void **state)
{
    (void)state;
    scene_write("target", "-arch=a");
    scene_write("empty", "");
    for (size_t past = 0; past < 2; past++) {
        scene_write("words", repeated("x ", OPTIONS_WORD_LIMIT - 1 + past));
        scene_write("bytes", repeated(" ", OPTIONS_BYTE_LIMIT - sizeof "-arch=a" + 1 + past));
        const char *const lists[] = {"words,", "bytes,",
                                     repeated("empty,", OPTIONS_FILE_LIMIT - 1 + past)};
        for (size_t i = 0; i < COUNT_OF(lists); i++) {
            Request request = scene_request("12.4", text_format("-optf %starget", lists[i]));
            assert_string_equal(targets_of(request), past ? "" : "arch:a");
        }
    }
}

static void files_nest_as_deep_as_in_nvcc(void **state)
{
    (void)state;
    scene_write("0", "-arch=a");
    for (int depth = 1; depth <= 15; depth++)
        scene_write(text_format("%d", depth), text_format("-optf %d", depth - 1));
    assert_string_equal(targets_of(scene_request("12.4", "-optf 14")), "arch:a");
    assert_string_equal(targets_of(scene_request("12.4", "-optf 15")), "broken");
}

static void the_help_has_the_last_word_on_most_values(void **state)
{
    (void)state;
    NvccSyntax syntax = {{.names = ""}, "-new -Ofc"};
    assert_true(option_look_up(&syntax, "-new").takes_value);
    assert_true(option_look_up(&syntax, "-Xcudafe").takes_value);
    assert_false(option_look_up(&syntax, "-Ofc").takes_value);
    assert_false(option_look_up(&syntax, "-I/include").takes_value);
    assert_false(option_look_up(&syntax, "-Xcompiler").takes_value);
}

static void an_optional_value_is_no_input(void **state)
{
    (void)state;
    Request request = scene_request("13.2", "-Ofc max a.cu -Ofc=mid b.cu -hls -arch=a -Ofc");
    assert_string_equal(strings_join(request.inputs, " "), "a.cu b.cu");
    assert_string_equal(targets_of(request), "arch:a");
}

static void a_command_links_unless_it_stops_earlier(void **state)
{
    (void)state;
    Request whole = scene_request("12.4", "--run program"),
            part = scene_request("12.4", "-dc k.cu");
    assert_true(request_links(&whole) && !request_compiles_source(&whole));
    assert_true(!request_links(&part) && request_compiles_source(&part));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(target_options_are_picked_out),
        cmocka_unit_test(the_earliest_phase_is_the_mode),
        cmocka_unit_test(flags_and_outputs_are_noted),
        cmocka_unit_test(lto_compiles_need_the_flag_and_cuda_source),
        cmocka_unit_test(variables_join_the_arguments),
        cmocka_unit_test(options_files_are_spliced_in),
        cmocka_unit_test(byte_order_marks_are_reported),
        cmocka_unit_test(a_file_past_a_limit_is_left_unread),
        cmocka_unit_test(an_optional_value_is_no_input),
        cmocka_unit_test(the_help_has_the_last_word_on_most_values),
        cmocka_unit_test(files_nest_as_deep_as_in_nvcc),
        cmocka_unit_test(a_command_links_unless_it_stops_earlier),
    };
    return cmocka_run_group_tests_name("request", tests, scene_enter_folder, scene_leave_folder);
}
