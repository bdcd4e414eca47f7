// Turns the target options into the images that they ask for.
#include "plan_steps.h"

#include "grammar.h"
#include "spelling.h"

#include <string.h>

// Several times what every toolkit has together; it keeps the cost linear in the arguments.
enum { IMAGE_LIMIT = 400, REPAIRS_NAMED = 3, QUOTED_LIMIT = 80 };

typedef struct {
    Plan *plan;
    const TargetOption *option;
    Strings nonsense; // dropped for want of a GPU
    size_t repairs;
} Reader;

static const char *quote_option(const TargetOption *option)
{
    static const char names[][12] = {"-arch=", "-code=", "-gencode="};
    bool is_long = strnlen(option->value, QUOTED_LIMIT + 1) > QUOTED_LIMIT;
    return text_format("%s%.*s%s", names[option->name], QUOTED_LIMIT, option->value,
                       is_long ? "..." : "");
}

static bool cannot_read(Reader *reader, const char *why)
{
    return plan_give_up(reader->plan, text_format("'%s' %s", quote_option(reader->option), why));
}

static void note_repair(Reader *reader, const char *what)
{
    const char *note = text_format("'%s' %s", quote_option(reader->option), what);
    if (reader->repairs < REPAIRS_NAMED && !strings_contain(reader->plan->reasons, note)) {
        LIST_PUSH(&reader->plan->reasons, note);
        reader->repairs++;
    }
}

// The only GPU without a virtual arch of its own.
static Arch virtual_arch(Arch arch)
{
    return arch.number == 21 ? arch_plain(20) : arch;
}

static Image make_image(Kind kind, Arch code, Arch source)
{
    if (source.suffix == 'f' && !code.suffix && kind != KIND_PTX)
        code.suffix = 'f';
    return (Image){kind, kind == KIND_SASS ? code : virtual_arch(code), virtual_arch(source),
                   false};
}

Images plan_shorthand(const Plan *plan, Kind kind, Arch arch)
{
    Images images = {0};
    bool lto = plan->lto_compile;
    Arch plain = arch_plain(arch.number);
    images_add(&images, make_image(lto ? KIND_LTO : kind, arch, arch));
    if (!plan_takes_more_images(plan))
        return images;
    if (kind != KIND_LTO) {
        images_add(&images, make_image(KIND_PTX, arch, arch));
        images_add(&images, make_image(KIND_PTX, plain, plain));
    }
    if (lto || kind == KIND_LTO)
        images_add(&images, make_image(KIND_LTO, plain, plain));
    return images;
}

static void add(Reader *reader, Image image)
{
    image.from_arch = reader->option->name != OPTION_GENCODE;
    if (reader->plan->asked.count <= IMAGE_LIMIT)
        images_add(&reader->plan->asked, image);
}

static void add_shorthand(Reader *reader, Kind kind, Arch arch)
{
    Images images = plan_shorthand(reader->plan, kind, arch);
    FOR_EACH (Image, image, images)
        add(reader, *image);
}

static Numbers keyword_numbers(Reader *reader, Name name)
{
    Plan *plan = reader->plan;
    Numbers numbers = {0}, all = toolkit_numbers(plan->toolkit);
    if (name.type == NAME_ALL || name.type == NAME_ALL_MAJOR) {
        FOR_EACH (int, number, all)
            if (name.type == NAME_ALL || number == all.items || *number % 10 == 0)
                numbers_insert(&numbers, *number);
        return numbers;
    }
    numbers = gpu_numbers(plan->gpus);
    if (!numbers.count && name.type == NAME_NATIVE) {
        numbers_insert(&numbers, toolkit_default(plan->toolkit));
        strings_add_once(&plan->warnings,
                         "no GPU is visible, so native means nvcc's default target");
    } else if (!numbers.count && reader->nonsense.count < REPAIRS_NAMED) {
        strings_add_once(&reader->nonsense, text_format("'%s'", quote_option(reader->option)));
    }
    return numbers;
}

// `all` and `all-major` carry PTX for the highest major version only.
static int keyword_ptx(Numbers numbers)
{
    size_t index = numbers.count - 1;
    while (index && (numbers.items[index] % 10 || arch_is_tegra(numbers.items[index])))
        index--;
    return numbers.items[index];
}

static bool is_all(Name name)
{
    return name.type == NAME_ALL || name.type == NAME_ALL_MAJOR;
}

// `source` is NULL where each target is its own virtual arch.
static void add_keyword(Reader *reader, Name name, const Arch *source)
{
    Numbers numbers = keyword_numbers(reader, name);
    Kind kind = reader->plan->lto_compile ? KIND_LTO : name.kind;
    // Without a GPU, `native` is the default target, and that comes with PTX.
    name.with_ptx |= name.type == NAME_NATIVE && !reader->plan->gpus->devices.count;
    FOR_EACH (int, number, numbers) {
        Arch arch = arch_plain(*number);
        if (source && *number < source->number)
            continue;
        bool with_ptx = is_all(name) ? *number == keyword_ptx(numbers) : name.with_ptx;
        if (name.kind != KIND_PTX)
            add(reader, make_image(kind, arch, source ? *source : arch));
        if (name.kind == KIND_PTX || (with_ptx && plan_takes_more_images(reader->plan)))
            add(reader, plan_ptx_of(virtual_arch(source ? *source : arch)));
    }
}

static bool is_compatible(Image image)
{
    Arch source = image.source, code = image.code;
    if (image.kind != KIND_PTX && !source.suffix)
        return source.number <= code.number;
    if (source.suffix == 'f' &&
        (image.kind == KIND_SASS || (image.kind == KIND_LTO && code.suffix == 'f')))
        return source.number <= code.number && image_runs_on(plan_ptx_of(source), code.number);
    return arch_equal(source, code);
}

static bool add_code(Reader *reader, Name source, Name code)
{
    bool has_source = source.type == NAME_TARGET;
    if (code.type != NAME_TARGET) {
        if (has_source && source.arch.suffix)
            return cannot_read(reader, "pairs a suffixed arch with no particular GPU");
        add_keyword(reader, code, has_source ? &source.arch : NULL);
        return true;
    }
    if (is_all(source))
        return cannot_read(reader, "pairs a keyword with one target");
    Image image = make_image(code.kind, code.arch, has_source ? source.arch : code.arch);
    if (!is_compatible(image))
        return cannot_read(reader,
                           text_format("asks for %s, which cannot be built from %s",
                                       image_name(image), arch_name(KIND_PTX, image.source)));
    add(reader, image);
    if ((code.with_ptx || source.with_ptx) && plan_takes_more_images(reader->plan))
        add(reader, plan_ptx_of(image.source));
    return true;
}

static bool add_pair(Reader *reader, Pair pair)
{
    // A CMake list pasted into one flag: arch=compute_80;86,code=sm_80;86.
    bool parallel = pair.sources.count > 1;
    if (parallel && pair.sources.count != pair.codes.count)
        return cannot_read(reader, "has several virtual archs");
    for (size_t i = 0; i < pair.codes.count; i++)
        if (!add_code(reader, pair.sources.items[parallel ? i : 0], pair.codes.items[i]))
            return false;
    return true;
}

// Says what is wrong with the option, unless that is only a target which the toolkit lacks.
static void explain_spelling(Reader *reader, Names names)
{
    Toolkit knows_all = *reader->plan->toolkit;
    knows_all.max_arch = 0;
    Strings proper = {0};
    FOR_EACH (Name, name, names) {
        if (name->type == NAME_NONSENSE) {
            if (reader->plan->gpus->devices.count)
                note_repair(reader, "names no GPU, so it is taken as native");
            return;
        }
        if (name->type != NAME_TARGET) {
            if (!grammar_accepts_option(reader->option, &knows_all))
                note_repair(reader, text_format("has a keyword that %s does not take there",
                                                toolkit_title(&knows_all)));
            else if (!grammar_accepts_option(reader->option, reader->plan->toolkit))
                note_repair(reader, "goes past max_arch");
            return;
        }
        if (name->kind == KIND_SASS || name->arch.number != 21)
            LIST_PUSH(&proper, arch_name(name->kind, name->arch));
    }
    knows_all.names = strings_join(proper, " ");
    if (!grammar_accepts_option(reader->option, &knows_all))
        note_repair(reader, "is malformed");
}

static bool read_gencode(Reader *reader)
{
    Pairs pairs = {0};
    if (!spelling_pairs(reader->option->value, &pairs))
        return cannot_read(reader, "is not of the form arch=compute_N,code=sm_N");
    Names names = {0};
    FOR_EACH (Pair, pair, pairs) {
        if (!add_pair(reader, *pair))
            return false;
        FOR_EACH (Name, name, pair->sources)
            LIST_PUSH(&names, *name);
        FOR_EACH (Name, name, pair->codes)
            LIST_PUSH(&names, *name);
    }
    explain_spelling(reader, names);
    return true;
}

// An -arch with an empty shell variable after it swallows the next argument. Dropping that could
// lose a flag or a file.
static bool may_have_swallowed(const TargetOption *option)
{
    if (!option->separate || option->name == OPTION_GENCODE)
        return false;
    Names names = spelling_names(option->value);
    FOR_EACH (Name, name, names)
        if (spelling_is_foreign(*name))
            return true;
    return false;
}

static void add_lto_keyword(Reader *reader, Name name)
{
    Numbers numbers = keyword_numbers(reader, name);
    if (numbers.count)
        add_shorthand(reader, KIND_SASS, arch_plain(numbers.items[0]));
    if (numbers.count > 1)
        LIST_PUSH(&reader->plan->losses,
                  "a -dlto compile takes one target, so the lowest is built");
}

static void keep_keyword(Reader *reader, const char *keyword)
{
    Plan *plan = reader->plan;
    if (!toolkit_has_name(plan->toolkit, keyword) || plan->mode == MODE_LTOIR)
        return;
    if (plan->lto_compile && toolkit_crashes_on_lto_keyword(plan->toolkit))
        note_repair(reader,
                    text_format("crashes %s in a -dlto compile", toolkit_title(plan->toolkit)));
    else
        plan->kept_keyword = keyword;
}

static bool read_arch_alone(Reader *reader, Names names)
{
    Plan *plan = reader->plan;
    Name first = names.items[0];
    if (plan->lto_compile && names.count > 1)
        return cannot_read(reader, "lists several targets, and a -dlto compile takes one");
    plan->arch_kind = first.kind;
    if (names.count == 1 && is_all(first) && first.kind == KIND_SASS)
        keep_keyword(reader, first.type == NAME_ALL ? "all" : "all-major");
    FOR_EACH (Name, name, names) {
        if (name->type == NAME_TARGET)
            add_shorthand(reader, name->kind, name->arch);
        else if (plan->lto_compile && !plan->kept_keyword)
            add_lto_keyword(reader, *name);
        else
            add_keyword(reader, *name, NULL);
    }
    FOR_EACH (Image, image, plan->asked)
        if (plan->kept_keyword && image->from_arch)
            LIST_PUSH(&plan->keyword_images, *image);
    return true;
}

static bool has_value(const TargetOption *option)
{
    return option->value[strspn(option->value, ", \t\"")] != '\0';
}

// All -code options attach to the last -arch.
static bool read_arch(Reader *reader)
{
    const TargetOption *arch = reader->option;
    Names sources = spelling_names(arch->value);
    explain_spelling(reader, sources);
    bool has_codes = false;
    FOR_EACH (const TargetOption, option, reader->plan->request->targets) {
        if (option->name != OPTION_CODE || !has_value(option))
            continue;
        has_codes = true;
        reader->option = option;
        Pair pair = {sources, spelling_names(option->value)};
        if (!add_pair(reader, pair))
            return false;
        explain_spelling(reader, pair.codes);
    }
    reader->option = arch;
    if (has_codes && sources.items[0].kind == KIND_SASS)
        note_repair(reader, "must be a virtual arch beside -code");
    return has_codes || read_arch_alone(reader, sources);
}

static bool read_option(Reader *reader, const TargetOption *last_arch)
{
    const TargetOption *option = reader->option;
    if (may_have_swallowed(option))
        return cannot_read(reader, "seems to have taken the next argument for its missing value");
    if (option == last_arch)
        return read_arch(reader);
    if (option->name == OPTION_ARCH) {
        if (!grammar_accepts_option(option, reader->plan->toolkit))
            note_repair(reader, "is refused, though a later -arch overrides it");
        return true;
    }
    if (option->name == OPTION_CODE && !has_value(option))
        return true;
    if (reader->plan->lto_compile)
        return cannot_read(reader, "cannot be used in a -dlto compile");
    if (option->name == OPTION_GENCODE)
        return read_gencode(reader);
    return last_arch || cannot_read(reader, "needs an -arch");
}

bool plan_read(Plan *plan)
{
    Reader reader = {.plan = plan};
    plan->lto_compile = request_is_lto_compile(plan->request);
    const TargetOption *last_arch = request_last_arch(plan->request);
    FOR_EACH (const TargetOption, option, plan->request->targets) {
        reader.option = option;
        if (!read_option(&reader, last_arch))
            return false;
    }
    if (plan->asked.count > IMAGE_LIMIT)
        return plan_give_up(plan, text_format("more than %d different targets", IMAGE_LIMIT));
    const char *nonsense = strings_join(reader.nonsense, ", ");
    if (!plan->asked.count && !*nonsense)
        return plan_give_up(plan, "the target options leave nothing to build");
    if (!plan->asked.count)
        return plan_give_up(plan, text_format("%s names no GPU, and none is visible to take its "
                                              "place (name one, as in NVCC_SHIM_GPUS=8.6)",
                                              nonsense));
    if (*nonsense)
        LIST_PUSH(&plan->losses, text_format("dropped %s, which names no GPU", nonsense));
    return true;
}
