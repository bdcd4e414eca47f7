// The parts of the repairs' guards that need no compiler.
#include "elf_file.h"
#include "scene.h"
#include "unit.h"

#include "base/pattern.h"
#include "base/version.h"
#include "os/fs.h"
#include "repair/c_declarations.h"
#include "repair/common_symbols.h"
#include "repair/conditions.h"
#include "repair/dialect.h"
#include "repair/forced_headers.h"
#include "repair/link_inputs.h"
#include "repair/lost_headers.h"
#include "repair/own_cub.h"
#include "repair/project_files.h"
#include "repair/runtime_match.h"

#include <string.h>

// The folder has the name of a library, as a project's may.
static int enter_project(void **state)
{
    return !scene_enter_folder(state) && fs_make_directories("glm/src") && fs_enter("glm/src") ? 0
                                                                                               : -1;
}

static FailedCommand host_command(const char *arguments)
{
    return (FailedCommand){.words = text_split(arguments, " ")};
}

// Each line is "FILE NUMBER TEXT", with one letter for the file and one digit for the number.
static Preprocessed *source_of(const char *text)
{
    Preprocessed *source = mem_alloc(1, sizeof *source);
    Strings lines = text_split(text, "|");
    FOR_EACH (const char *, line, lines) {
        strings_add_once(&source->files, text_copy(*line, 1));
        LIST_PUSH(&source->lines,
                  (OwnLine){text_copy(*line, 1), *line + 4, (*line)[2] - '0', source->files.count});
    }
    return source;
}

static void a_dialect_matters_where_the_project_branches_on_it(void **state)
{
    (void)state;
    static const struct {
        const char *one, *other, *place;
    } rows[] = {
        {"", "", ""},
        {"a 1 int n = library(14);", "a 1 int n = library(17);", ""},
        {"a 1 long year = 201703L, n = 123456;", "a 1 long year = 201703L, n = 123456;", ""},
        {"a 1 #define NEW 0|a 5 int n;", "a 3 #define NEW 1|a 5 int n;", ""},
        {"a 1 constexpr|a 3 int f();", "a 3 int  f();", ""},
        {"a 1 f(|a 1 0);|a 2 int n;", "a 1 f(0);|a 4 long n;", "a:2"},
        {"a 1 int n = 201402L;", "a 1 int n = 201703L;", "a:1"},
        {"a 1 int n = library(201402);", "a 1 int n = library(201703);", ""},
        {"a 1 int n;|b 1 int m;|a 3 int k;", "a 1 int n;|a 3 int k;", "b:1"},
        {"a 1 int n;", "", "a:1"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        const char *texts[] = {rows[i / 2].one, rows[i / 2].other};
        const OwnLine *line =
            dialect_difference(source_of(texts[i % 2]), source_of(texts[!(i % 2)]));
        assert_string_equal(line ? text_format("%s:%d", line->file, line->number) : "",
                            rows[i / 2].place);
    }
}

static void a_forced_header_gets_the_macros_that_it_tests(void **state)
{
    (void)state;
    scene_write("e", "#ifdef EARLY\n#endif\n");
    scene_write(
        "l",
        "# if A && \\\n defined(LATE) // NOTE\n#elif B /* OTHER */\n#define USED OTHER\n#if END");
    scene_write("n", "#ifndef EARLY\n#ifdef NEVER\n");
    Preprocessed *source =
        source_of("e 1 #define A 1|a 1 #define EARLY|a 2 #undef LATE|a 3 #define NOTE|"
                  "a 4 #define OTHER|l 1 int n;|a 6 #define B|a 7 #define NEVER 2");
    EarlyMacros early = forced_headers_macros(source, STRINGS("e", "l", "n"));
    assert_string_equal(strings_join(early.directives, "|"), "#undef LATE|#define NEVER 2");
    assert_null(early.conflict);
    assert_false(forced_headers_include_others(STRINGS("e", "l")));
    assert_true(forced_headers_include_others(STRINGS("e", "unreadable")));
}

static void only_ints_and_pointers_pass_without_a_declaration(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        bool fits;
    } rows[] = {
        {"extern int f (unsigned short, int list[]);", true},
        {"int f();\n_Bool g(void) { return f(); }\nint (*p)() = f;", true},
        {"int buf(void), f2(void);", false},
        {"int _f(void);\nint f_2(void);", false},
        {"f(a) char *a; {}", false},
        {"int f(const size_t n);", false},
        {"int f(real);", false},
        {"int f(void);\nchar *f(void);", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        scene_write("../../include/api.h", rows[i].text);
        if (c_declarations_fit_implicit_call("f", "a.c", STRINGS("../../include")) != rows[i].fits)
            fail_msg("wrong for: %s", rows[i].text);
    }
}

static void a_value_is_seen_only_outside_functions_and_comments(void **state)
{
    (void)state;
    Strings with =
        STRINGS("int n\n= 0;", "char c = '\\'', d = '{'; int n[2] = {0};", "// {\nint m, n = 0;");
    Strings without =
        STRINGS("int n, m = 0;", "int n; // n = 0", "/* n = 0", "struct n { int m; } s = {0};",
                "#error it's\nvoid f() { n = 0; }", "char *s = \"\\");
    FOR_EACH (const char *, text, with)
        assert_true(c_declarations_initialize(*text, "n"));
    FOR_EACH (const char *, text, without)
        assert_false(c_declarations_initialize(*text, "n"));
    assert_int_equal(c_declarations_sources_near("missing", "a.c").count, 0);
    assert_int_equal(c_declarations_sources_near("/", "a.c").count, 0);
}

static void libraries_are_told_from_the_project(void **state)
{
    (void)state;
    scene_write("../kit/crt/host_defines.h", "");
    Strings own = STRINGS("a.h", fs_absolute("a.h"), "cub/test.cu", "/opt/app/include/a.h");
    Strings others = STRINGS("/usr/include/a.h", "cub/cub.cuh", fs_absolute("Eigen/Core"),
                             "<built-in>", "../kit/cuda.h", "../kit/crt/a.h");
    FOR_EACH (const char *, path, own)
        assert_true(project_files_include(*path));
    FOR_EACH (const char *, path, others)
        assert_false(project_files_include(*path));
    scene_write("a.cu", "// include nothing\n#include \"b.h\"\n#include </usr/include/stdio.h>\n");
    scene_write("b.h", "#include \"a.cu\"\nint own;");
    FailedCommand command = host_command("a.cu missing.cu -I");
    assert_true(project_files_mention(&command, "int own"));
    assert_false(project_files_mention(&command, "fopen"));
}

static void a_condition_needs_its_evidence(void **state)
{
    (void)state;
    FailedCommand command = host_command("a.c");
    Repair deprecation = {.condition = IS_DECLARED_BY_LIBRARY},
           call = {.condition = IS_DECLARED_WITH_INTS};
    const ToolError *unplaced =
        tool_errors_in("cc1: error: implicit declaration of function 'f'").items;
    assert_true(conditions_allow_repair(&deprecation, unplaced, &command));
    assert_false(conditions_allow_repair(&call, unplaced, &command));
    assert_false(
        conditions_allow_repair(&call, tool_errors_in("a.c:1:1: error: other").items, &command));
}

static void count_object(const LinkObject *object, void *count)
{
    *(size_t *)count += 1 + link_inputs_symbols(object).count;
}

static void what_is_no_object_is_passed_over(void **state)
{
    (void)state;
    scene_write("text.o", "text");
    scene_write("short.o", "\177ELF\2\1");
    scene_write("short.a", "!<arch>\nshort");
    char header[64] = "\177ELF\2\1";
    assert_true(file_replace("empty.o", header, sizeof header, 0644));
    FailedCommand command = host_command("text.o short.o short.a missing.o empty.o -L. -lmissing");
    size_t count = 0;
    link_inputs_visit(&command, count_object, &count);
    assert_int_equal(count, 1);
}

static const char *in_other_case(const char *error)
{
    FailedCommand command = host_command("a.c");
    return lost_headers_in_other_case(&command, tool_errors_in(error).items, "aliases");
}

static void a_lost_header_is_not_guessed(void **state)
{
    (void)state;
    scene_write("Lib/api.h", "");
    assert_non_null(in_other_case("a.c:1:1: fatal error: lib\\API.h: No such file or directory"));
    assert_null(in_other_case("gcc: error: lib/api.h: No such file or directory"));
    assert_null(in_other_case("a.c:1:1: fatal error: /lib/api.h: No such file or directory"));
    assert_null(in_other_case("a.c:1:1: fatal error: lib: No such file or directory"));
    assert_null(in_other_case("a.c:1:1: fatal error: lib/../lib/api.h: No such file or directory"));
    scene_write("say\"/Hi.h", "");
    assert_null(in_other_case("say\"/a.c:1:1: fatal error: hi.h: No such file or directory"));
    scene_write("build.ninja", "");
    scene_write("../setup.py", "");
    scene_write("../own/query.h", "");
    FailedCommand command = host_command("a.c -ILib -Iown -Inowhere -I../own");
    assert_int_equal(lost_headers_beside_setup(&command, "query.h").count, 1);
    assert_int_equal(lost_headers_beside_setup(&command, "other.h").count, 0);
    fs_remove_tree("aliases");
    scene_write("aliases", "a file in the way");
    assert_null(in_other_case("a.c:1:1: fatal error: lib/api.h: No such file or directory"));
}

static void a_callback_may_differ_only_in_its_pointers(void **state)
{
    (void)state;
    static const char *const rows[][3] = {
        {"__compar_fn_t", "int (*)(const int *, const int *)", "fits"},
        {"__compar_fn_t", "long int (*)(const int *, const int *)", "no"},
        {"__compar_fn_t", "int (*)(int, int)", "no"},
        {"void * (*)(void *)", "void * (*)(struct job *)", "fits"},
        {"void * (*)(void *)", "void (*)(struct job *)", "no"},
    };
    Repair repair = {.condition = READS_THE_SAME_BYTES};
    ToolError error = {.message = "passing argument 4 of 'f' from incompatible pointer type"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        error.details =
            text_format("note: expected '%s' but argument is of type '%s'", rows[i][0], rows[i][1]);
        scene_expect(rows[i][1], conditions_allow_repair(&repair, &error, NULL) ? "fits" : "no",
                     rows[i][2]);
    }
    error.details = "";
    assert_false(conditions_allow_repair(&repair, &error, NULL));
}

#define TWICE(name) "ld: b.o: multiple definition of `" name "'; a.o: first defined here\n"

static void put_object(const char *path, const char *source, unsigned section_of_m)
{
    bytes_save(path, elf_file_with_symbols(MACHINE_X86_64,
                                           (ElfSymbol[]){{source, SOURCE_NAME, .section = 0xfff1},
                                                         {"m", VARIABLE, section_of_m, .size = 4},
                                                         {"n", VARIABLE, IN_BSS, .size = 4},
                                                         {0}}));
}

static void put_archive(const char *path, const char *member)
{
    File file;
    assert_true(file_read(member, ANY_SIZE, &file));
    Buffer archive = bytes_of(text_format("!<arch>\n%-48s%-10zu`\n", member, file.length));
    buffer_add_bytes(&archive, file.bytes, file.length);
    bytes_save(path, archive);
}

static void variables_are_merged_only_if_every_definition_is_in_sight(void **state)
{
    (void)state;
    enum { COMMON = 0xfff2, ABSOLUTE = 0xfff1 };
    scene_write("a.c", "int m, n;");
    scene_write("b.c", "int m, n;");
    put_object("a.o", "a.c", IN_BSS);
    put_object("b.o", "b.c", IN_BSS);
    put_object("valued.o", "b.c", IN_DATA);
    put_object("common.o", "b.c", COMMON);
    put_object("absolute.o", "b.c", ABSOLUTE);
    put_archive("libvalued.a", "valued.o");
    // The inputs, the linker's errors, and the obstacle.
    static const char *const rows[][3] = {
        {"a.o b.o", TWICE("m") TWICE("n"), "none"},
        {"a.o common.o", TWICE("n"), "none"},
        {"a.o absolute.o", TWICE("m"), ""},
        {"a.o b.o", TWICE("n") TWICE("n"), ""},
        {"a.o b.o", TWICE("n") TWICE("unseen"), ""},
        {"a.o b.o", "ld: cannot find -lm", ""},
        {"a.o valued.o", TWICE("n"), "m is defined twice, and its value in b.c would be lost"},
        // A member is linked only if it is needed, which a list that is cut short does not show.
        {"a.o common.o libvalued.a", TWICE("n"), "none"},
        {"a.o common.o libvalued.a", TWICE("n") "ld.lld: error: too many errors emitted",
         "m is defined twice, and its value in b.c would be lost"},
        {"a.o common.o", TWICE("n") "ld.lld: error: too many errors emitted", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        FailedCommand command = host_command(rows[i][0]);
        const char *obstacle = common_symbols_obstacle(&command, tool_errors_in(rows[i][1]).items);
        obstacle = obstacle
                       ? pattern_capture("{why}. If*", text_format("%s. If", obstacle), "{why}")
                       : "none";
        scene_expect(text_format("%s: %s", rows[i][0], rows[i][1]), obstacle, rows[i][2]);
    }
}

static void a_symbol_whose_name_is_outside_the_object_is_passed_over(void **state)
{
    (void)state;
    // The size that the table of names claims, and the symbols that are then read.
    static const size_t rows[][2] = {{sizeof "m n", 2}, {sizeof "m", 1}, {9999, 0}};
    ElfSymbol symbols[] = {{"m", .info = VARIABLE}, {"n", .info = VARIABLE}, {0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Buffer object = elf_file_with_symbols(MACHINE_X86_64, symbols);
        bytes_put(&object, SECTION_AT(SYMBOL_NAMES) + 32, 8, rows[i][0]);
        bytes_save("a.o", object);
        FailedCommand command = host_command("a.o");
        size_t count = 0;
        link_inputs_visit(&command, count_object, &count);
        assert_int_equal(count, 1 + rows[i][1]);
    }
}

static void our_headers_suit_only_a_runtime_of_their_major_release(void **state)
{
    (void)state;
    scene_write("same/libcudart.so.13", "");
    scene_write("other/libcudart.so.12", "");
    FailedCommand command = host_command("a.c -lcudart -Lsame -Lother");
    command.links = true;
    command.nvcc = &(Nvcc){.toolkit.version = VERSION(13, 2)};
    assert_null(runtime_match_our_headers(&command));
    command.words = scene_words("a.c -lcudart -Lother -Lsame");
    assert_non_null(strstr(runtime_match_our_headers(&command), "the runtime of CUDA 12"));
}

static void a_projects_cub_clashes_only_with_an_error_in_a_cub(void **state)
{
    (void)state;
    scene_write("own/cub/util_namespace.cuh", "");
    const ToolError *in_own = tool_errors_in("own/cub/block/a.cuh(1): error: bad").items,
                    *in_toolkits = tool_errors_in("/cuda/cub/a.cuh(1): error: bad").items;
    assert_true(own_cub_may_clash(in_own, STRINGS("k.cu")));
    assert_true(own_cub_may_clash(in_toolkits, STRINGS("-Iown")));
    assert_false(own_cub_may_clash(in_toolkits, STRINGS("k.cu")));
    assert_false(own_cub_may_clash(tool_errors_in("k.cu(1): error: bad").items, STRINGS("-Iown")));
}

#define IN_PROJECT(test) cmocka_unit_test_setup_teardown(test, enter_project, scene_leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dialect_matters_where_the_project_branches_on_it),
        IN_PROJECT(a_forced_header_gets_the_macros_that_it_tests),
        IN_PROJECT(only_ints_and_pointers_pass_without_a_declaration),
        IN_PROJECT(a_value_is_seen_only_outside_functions_and_comments),
        IN_PROJECT(libraries_are_told_from_the_project),
        IN_PROJECT(a_condition_needs_its_evidence),
        IN_PROJECT(what_is_no_object_is_passed_over),
        IN_PROJECT(a_lost_header_is_not_guessed),
        IN_PROJECT(a_callback_may_differ_only_in_its_pointers),
        IN_PROJECT(variables_are_merged_only_if_every_definition_is_in_sight),
        IN_PROJECT(a_symbol_whose_name_is_outside_the_object_is_passed_over),
        IN_PROJECT(our_headers_suit_only_a_runtime_of_their_major_release),
        IN_PROJECT(a_projects_cub_clashes_only_with_an_error_in_a_cub),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
