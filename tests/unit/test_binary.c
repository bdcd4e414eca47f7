// The forms of compiled files that no toolkit here writes. tests/cli/check.bats has real ones.
#include "elf_file.h"
#include "scene.h"
#include "unit.h"

#include "binary/cubin.h"
#include "binary/device_code.h"

#include <string.h>
#include <unistd.h>

enum { FIRST_ENTRY = 16, ENTRY_SIZE = 64, PTX_ENTRY = 1, CONCAT_ENTRY = 0x100 };

#define DAMAGED_FATBIN "a fatbin in it is cut short or damaged"

// With one entry, which is all header.
static Buffer fatbin_of(unsigned kind, unsigned number, size_t size)
{
    Buffer bytes = {0};
    bytes_put(&bytes, 0, 8, 0x100001ba55ed50);
    bytes_put(&bytes, 8, 8, size);
    bytes_put(&bytes, FIRST_ENTRY + size - 1, 1, 0);
    bytes_put(&bytes, FIRST_ENTRY, 2, kind);
    bytes_put(&bytes, FIRST_ENTRY + 4, 4, size);
    bytes_put(&bytes, FIRST_ENTRY + 28, 4, number);
    return bytes;
}

static Buffer ptx_fatbin(unsigned number)
{
    return fatbin_of(PTX_ENTRY, number, ENTRY_SIZE);
}

static Buffer object_with(Buffer fatbins, size_t sections)
{
    ElfSection *all = mem_alloc(sections + 1, sizeof *all);
    for (size_t i = 0; i < sections; i++)
        all[i] = (ElfSection){".nv_fatbin", .bytes = fatbins};
    return elf_file_of(MACHINE_X86_64, all);
}

static const char *found_in(Buffer file)
{
    DeviceCode code = device_code_read(span_of_bytes(file.bytes, file.length));
    return code.problem ? code.problem : strings_join(images_names(device_code_images(&code)), " ");
}

static void a_cubin_exports_its_kernels_and_global_variables(void **state)
{
    (void)state;
    static const ElfSymbol symbols[] = {{"table", VARIABLE, .section = IN_DATA},
                                        {"kernel", FUNCTION, IN_DATA, .other = 0x10},
                                        {"helper", FUNCTION, .section = IN_DATA},
                                        {"kernel_elsewhere", FUNCTION, .other = 0x10},
                                        {"variable_elsewhere", .info = VARIABLE},
                                        {"own", LOCAL_VARIABLE, .section = IN_DATA},
                                        {".nv.reservedSmem", VARIABLE, .section = IN_DATA},
                                        {0}};
    // Where the file gets a number, and what is then left.
    static const struct {
        size_t at, number;
        const char *exports;
    } rows[] = {
        {SECTION_AT(0), 0, "kernel table"},
        {SECTION_AT(SYMBOL_NAMES) + 32, sizeof "table", "table"},
        {SECTION_AT(SYMBOL_NAMES) + 32, 9999, ""},
        {SECTION_AT(SYMBOL_TABLE) + 32, 9999, ""},
        {SECTION_AT(SYMBOL_TABLE) + 40, 9999, ""},
        {60, 9999, ""},
        {0, 0, ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Buffer cubin = elf_file_with_symbols(ELF_MACHINE_CUDA, symbols);
        bytes_put(&cubin, rows[i].at, 2, rows[i].number);
        bytes_save("k.cubin", cubin);
        assert_string_equal(strings_join(cubin_exports("k.cubin"), " "), rows[i].exports);
    }
    assert_int_equal(cubin_exports("missing.cubin").count, 0);
}

static void only_one_attribute_of_a_cubin_is_its_suffix(void **state)
{
    (void)state;
    static const char *const rows[][2] = {{"\2\2\1\2\t\1", "sm_90a"}, {"\2\2\1", "sm_90"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Buffer cubin = elf_file_of(
            ELF_MACHINE_CUDA, (ElfSection[]){{".nv.compat", .bytes = bytes_of(rows[i][0])}, {0}});
        bytes_put(&cubin, 48, 4, 90);
        assert_string_equal(found_in(cubin), rows[i][1]);
    }
}

// As in an object with over 65,000 sections.
static void the_first_section_may_hold_the_numbers_of_the_header(void **state)
{
    (void)state;
    Buffer object = object_with(ptx_fatbin(80), 1);
    bytes_put(&object, 60, 4, 0xffff0000);
    bytes_put(&object, SECTION_AT(0) + 40, 4, 1);
    bytes_put(&object, SECTION_AT(0) + 32, 8, 3);
    assert_string_equal(found_in(object), "compute_80");
    bytes_put(&object, SECTION_AT(0) + 32, 8, (UINT64_C(1) << 58) + 3);
    assert_string_equal(found_in(object), "its ELF headers are cut short or damaged");
}

static void fatbins_may_be_padded_but_not_in_any_number_of_sections(void **state)
{
    (void)state;
    Buffer both = ptx_fatbin(80), second = ptx_fatbin(90);
    bytes_put(&both, both.length + 16, 8, 0);
    buffer_add_bytes(&both, second.bytes, second.length);
    assert_string_equal(found_in(object_with(both, 16)), "compute_80 compute_90");
    assert_string_equal(found_in(object_with(both, 17)), "it has too many sections with fatbins");
}

static void a_concat_entry_must_hold_its_members(void **state)
{
    (void)state;
    size_t count = FIRST_ENTRY + ENTRY_SIZE, member = count + 8;
    assert_string_equal(found_in(fatbin_of(CONCAT_ENTRY, 0, ENTRY_SIZE)), DAMAGED_FATBIN);
    Buffer fatbin = fatbin_of(CONCAT_ENTRY, 0, 2 * ENTRY_SIZE + 8);
    bytes_put(&fatbin, count, 4, 1);
    bytes_put(&fatbin, member, 2, 2);
    bytes_put(&fatbin, member + 8, 8, 9999);
    bytes_put(&fatbin, member + 28, 4, 86);
    assert_string_equal(found_in(fatbin), "sm_86");
    bytes_put(&fatbin, count, 4, 2);
    assert_string_equal(found_in(fatbin), DAMAGED_FATBIN);
}

static void the_first_damaged_member_of_an_archive_is_its_problem(void **state)
{
    (void)state;
    Buffer archive = bytes_of("!<arch>\n"), fatbin = ptx_fatbin(80);
    buffer_add(&archive, text_format("%-48s%-10d`\n", "a.fatbin", FIRST_ENTRY));
    buffer_add_bytes(&archive, fatbin.bytes, FIRST_ENTRY);
    buffer_add(&archive, text_format("%-48s%-10d`\n\177ELF\2\1", "b.o", 6));
    assert_string_equal(found_in(archive), DAMAGED_FATBIN);
}

// As when a build replaces it meanwhile.
static void a_file_that_shrinks_while_it_is_read_never_passes(void **state)
{
    (void)state;
    Buffer object = object_with(ptx_fatbin(80), 1);
    bytes_save("k.o", object);
    Span file;
    assert_true(span_open("k.o", &file));
    assert_null(device_code_read(file).problem);
    for (size_t length = object.length - 1; length >= strlen("\177ELF\2\1"); length--) {
        assert_int_equal(truncate("k.o", (off_t)length), 0);
        assert_non_null(device_code_read(file).problem);
    }
    assert_int_equal(truncate("k.o", 0), 0);
    assert_false(device_code_knows_kind(file));
    span_close(file);
}

static void a_suffix_is_set_only_in_a_whole_entry_of_its_target(void **state)
{
    (void)state;
    static const struct {
        unsigned number, size, cut;
        const char *found;
    } rows[] = {{90, ENTRY_SIZE, 0, "compute_90a"},
                {80, ENTRY_SIZE, 0, "compute_80"},
                {80, 0, 0, "compute_80"},
                {90, ENTRY_SIZE, 1, "compute_90"}};
    Image image = image_ptx((Arch){90, 'a'});
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Buffer fatbin = ptx_fatbin(rows[i].number);
        bytes_put(&fatbin, FIRST_ENTRY + 4, 4, rows[i].size);
        fatbin_set_suffixes((unsigned char *)fatbin.bytes, fatbin.length - rows[i].cut,
                            (Images){&image, 1, 1});
        bytes_put(&fatbin, FIRST_ENTRY + 4, 4, ENTRY_SIZE);
        assert_string_equal(found_in(fatbin), rows[i].found);
    }
}

static void a_log_with_colours_is_text(void **state)
{
    (void)state;
    assert_true(span_is_text(span_of_bytes("\033[1m\ta\r\n", 8)));
    assert_false(span_is_text(span_of_bytes("\037\213", 2)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cubin_exports_its_kernels_and_global_variables),
        cmocka_unit_test(only_one_attribute_of_a_cubin_is_its_suffix),
        cmocka_unit_test(the_first_section_may_hold_the_numbers_of_the_header),
        cmocka_unit_test(fatbins_may_be_padded_but_not_in_any_number_of_sections),
        cmocka_unit_test(a_concat_entry_must_hold_its_members),
        cmocka_unit_test(the_first_damaged_member_of_an_archive_is_its_problem),
        cmocka_unit_test(a_file_that_shrinks_while_it_is_read_never_passes),
        cmocka_unit_test(a_suffix_is_set_only_in_a_whole_entry_of_its_target),
        cmocka_unit_test(a_log_with_colours_is_text),
    };
    return cmocka_run_group_tests_name("binary", tests, scene_enter_folder, scene_leave_folder);
}
