#include "steps/pack.h"

#include "base/pattern.h"
#include "steps/results.h"
#include "steps/suffix_flags.h"
#include "steps/tool.h"

#include <string.h>

static const char kind_names[][8] = {[KIND_SASS] = "elf", [KIND_PTX] = "ptx", [KIND_LTO] = "nvvm"};

typedef struct {
    Strings other_words; // the program, and its options that name no image
    bool has_old_syntax; // --image=profile=sm_80, up to CUDA 11.0
    ImageFiles given;    // by nvcc
    ImageFiles spare;    // added images, and the PTX behind each pass
    ImageChanges changes;
} Packing;

static bool read_image(Packing *packing, const char *word, ImageFile *file)
{
    const char *name = pattern_capture("--image=profile={name},file={path}", word, "{name}");
    packing->has_old_syntax |= name != NULL;
    for (ImageKind kind = KIND_SASS; !name && kind <= KIND_LTO; kind++) {
        const char *number =
            text_after(word, text_format("--image3=kind=%s,sm=", kind_names[kind]));
        if (number)
            name = text_format("%s%.*s", arch_prefix(kind), (int)strcspn(number, ","), number);
    }
    file->path = text_after_marker(word, strlen(word), ",file=");
    return name && file->path && arch_parse_name(name, &file->image.kind, &file->image.code);
}

// An older fatbinary refuses a newer suffix, or drops it in silence, so suffix_flags sets those.
static const char *image_option(const Packing *packing, ImageFile file, bool is_added)
{
    Arch code = is_added ? arch_plain(file.image.code.number) : file.image.code;
    if (packing->has_old_syntax)
        return text_format("--image=profile=%s,file=%s", arch_name(file.image.kind, code),
                           file.path);
    return text_format("--image3=kind=%s,sm=%s,file=%s", kind_names[file.image.kind],
                       text_after(arch_name(KIND_SASS, code), "sm_"), file.path);
}

static void take_changes(Packing *packing, const Compiled *compiled)
{
    ImageChanges *changes = &packing->changes;
    FOR_EACH (const ImageFile, added, compiled->added) {
        images_add(&changes->added, added->image);
        LIST_PUSH(&packing->spare, *added);
    }
    if (*compiled->ptx)
        LIST_PUSH(&packing->spare, (ImageFile){image_ptx(compiled->pass), compiled->ptx});
    if (compiled->is_dropped)
        archs_insert(&changes->dropped, compiled->pass);
    if (compiled->old_name.number) {
        changes->raised = compiled->pass;
        changes->old_name = compiled->old_name;
    }
    changes->lacks_lto |= compiled->lacks_lto;
}

static Packing read_packing(const Assignment *assignment, Strings argv)
{
    Packing packing = {0};
    FOR_EACH (const char *, word, argv) {
        ImageFile file = {0};
        Compiled compiled;
        if (!read_image(&packing, *word, &file)) {
            LIST_PUSH(&packing.other_words, *word);
            continue;
        }
        file.image.source = file.image.code;
        if (compiled_load(assignment, file.path, &compiled)) {
            file.image.source = compiled.pass.number ? compiled.pass : file.image.code;
            take_changes(&packing, &compiled);
        }
        LIST_PUSH(&packing.given, file);
    }
    return packing;
}

static const char *path_among(ImageFiles files, Image image)
{
    FOR_EACH (const ImageFile, file, files)
        if (file->image.kind == image.kind && arch_equal(file->image.source, image.source) &&
            (image.kind == KIND_PTX || arch_equal(file->image.code, image.code)))
            return file->path;
    return NULL;
}

static Attempt try_packing(const Packing *packing, Strings argv)
{
    Images given = {0};
    FOR_EACH (const ImageFile, file, packing->given)
        LIST_PUSH(&given, file->image);
    Images output = passes_output(given, packing->changes);
    FOR_EACH (const Image, image, output) {
        const char *own = path_among(packing->given, *image);
        const char *path = own ? own : path_among(packing->spare, *image);
        if (path)
            LIST_PUSH(&argv, image_option(packing, (ImageFile){*image, path},
                                          images_contain(packing->changes.added, *image)));
    }
    Attempt attempt = tool_try(argv);
    if (process_succeeded(attempt.ending) && !suffix_flags_set(argv, output))
        attempt.ending.code = 1;
    return attempt;
}

static void report_assembled(const Assignment *assignment, Images added, Attempt attempt)
{
    FOR_EACH (const Image, image, added)
        if (image->kind == KIND_SASS)
            results_add(assignment,
                        process_succeeded(attempt.ending)
                            ? (Result){RESULT_ASSEMBLED, image->code.number, .image = *image}
                            : (Result){RESULT_NOT_ASSEMBLED, image->code.number,
                                       .note = tool_complaint(attempt)});
}

static const ImageFile *last_of_kind(ImageFiles files, Images among, ImageKind kind)
{
    const ImageFile *last = NULL;
    FOR_EACH (const ImageFile, file, files)
        if (file->image.kind == kind && images_contain(among, file->image))
            last = file;
    return last;
}

// In place, since the output may be a device or a pipe.
static Ending deliver_cubin(const Assignment *assignment, ImageFile cubin, const char *output)
{
    File file;
    if (!file_read(cubin.path, ANY_SIZE, &file) || !file_overwrite(output, file))
        return (Ending){.code = 1};
    results_add(assignment,
                (Result){RESULT_ASSEMBLED, cubin.image.code.number, .image = cubin.image});
    return (Ending){0};
}

static Ending pack(const Assignment *assignment, Packing packing)
{
    Images added = packing.changes.added;
    const ImageFile *cubin = last_of_kind(packing.spare, added, KIND_SASS);
    if (cubin && *assignment->final_step)
        return deliver_cubin(assignment, *cubin, tool_value(packing.other_words, "--create="));
    if (packing.changes.raised.number)
        results_add(assignment, (Result){RESULT_RENAMED,
                                         .image = {KIND_PTX, packing.changes.old_name,
                                                   packing.changes.raised, .is_primary = false}});
    // The toolkit's own comes first, since its other tools surely read what it writes.
    Strings words = packing.other_words;
    Attempt attempt = try_packing(&packing, strings_concat(words, (Strings){0}));
    // The newer one's default compression is newer than the old nvlink.
    if (cubin && !process_succeeded(attempt.ending) && *assignment->fatbinary)
        attempt =
            try_packing(&packing, strings_concat(STRINGS(assignment->fatbinary, "--compress=false"),
                                                 strings_from(words.items + 1)));
    report_assembled(assignment, added, attempt);
    if (!cubin || process_succeeded(attempt.ending))
        return tool_show(attempt);
    packing.changes.added = (Images){0};
    FOR_EACH (const Image, image, added)
        if (image->kind != KIND_SASS)
            LIST_PUSH(&packing.changes.added, *image);
    return tool_show(try_packing(&packing, strings_concat(words, (Strings){0})));
}

Ending pack_fatbinary(const Assignment *assignment, Strings argv)
{
    Packing packing = read_packing(assignment, argv);
    ImageChanges changes = packing.changes;
    return changes.added.count || changes.raised.number || changes.lacks_lto
               ? pack(assignment, packing)
               : tool_run(argv);
}

Ending pack_cubin(const Assignment *assignment, const Compiled *compiled, const char *output)
{
    Packing packing = {STRINGS("fatbinary", "-64", text_format("--create=%s", output)),
                       .has_old_syntax = false};
    take_changes(&packing, compiled);
    bool has_cubin = last_of_kind(packing.spare, packing.changes.added, KIND_SASS);
    return has_cubin || (compiled->is_dropped && assignment->may_be_a_fatbin)
               ? pack(assignment, packing)
               : (Ending){0};
}
