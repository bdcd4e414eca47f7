// NVIDIA documents none of this; the tests compare it with cuobjdump.
#include "binary/fatbin.h"

#include "binary/cubin.h"
#include "target/catalog.h"
#include "target/gpus.h"

enum {
    HEADER_SIZE = 16,
    ALIGNMENT = 8,
    ENTRY_SIZE = 64,
    ENTRY_PTX = 1,
    ENTRY_SASS = 2,
    ENTRY_LTO = 8,
    ENTRY_CONCAT = 0x100, // entries of one kind that --concat has compressed together
    FLAG_ZSTD = 0x8000,
    FLAGS_COMPRESSED = 0x2000 | FLAG_ZSTD,
    FLAG_SUFFIX_A = 0x100000,
    FLAG_SUFFIX_F = 0x200000,
    // On CUDA 11.2 to 13.5, cubins with any code have 1576 bytes or more. Those with none have
    // from 760, and from 12.8 they may grow by the command line of the link.
    SURELY_HOLLOW_SIZE = 1500,
    // cuBLAS has 3000. This bounds the memory that a hostile file can claim.
    FATBIN_LIMIT = 1 << 18,
};

bool fatbin_is(Span bytes)
{
    unsigned char magic[4];
    return span_read(bytes, 0, magic, sizeof magic) && span_number(magic, 4) == 0xba55ed50;
}

static int oldest_driver_for(const unsigned char *entry, bool is_in_concat)
{
    int to_unpack = is_in_concat                             ? DRIVER_FOR_CONCAT
                    : span_number(entry + 40, 8) & FLAG_ZSTD ? DRIVER_FOR_ZSTD
                                                             : 0;
    int version = VERSION((int)span_number(entry + 26, 2), (int)span_number(entry + 24, 2));
    int to_compile = span_number(entry, 2) == ENTRY_PTX ? catalog_driver_for_ptx(version) : 0;
    return to_unpack > to_compile ? to_unpack : to_compile;
}

// `payload` is NULL for a member of a --concat entry.
static void add_entry(Fatbin *fatbin, const unsigned char *entry, const Span *payload)
{
    uint64_t kind = span_number(entry, 2), flags = span_number(entry + 40, 8);
    uint64_t number = span_number(entry + 28, 4);
    if ((kind != ENTRY_PTX && kind != ENTRY_SASS && kind != ENTRY_LTO) || number < ARCH_LOWEST ||
        number > ARCH_HIGHEST)
        return;
    Arch arch = {(int)number, (char)(flags & FLAG_SUFFIX_A   ? 'a'
                                     : flags & FLAG_SUFFIX_F ? 'f'
                                                             : 0)};
    images_add(&fatbin->images,
               (Image){kind == ENTRY_SASS  ? KIND_SASS
                       : kind == ENTRY_PTX ? KIND_PTX
                                           : KIND_LTO,
                       arch, .source = arch, .oldest_driver = oldest_driver_for(entry, !payload)});
    if (kind == ENTRY_SASS && (!payload || flags & FLAGS_COMPRESSED)) {
        uint64_t size = span_number(entry + (payload ? 56 : 8), 8);
        fatbin->is_hollow &= size < SURELY_HOLLOW_SIZE;
        fatbin->may_be_hollow &= size <= CUBIN_HOLLOW_SIZE_LIMIT;
    } else if (fatbin->may_be_hollow && (kind != ENTRY_SASS || !cubin_is_hollow(*payload))) {
        fatbin->is_hollow = fatbin->may_be_hollow = false;
    }
}

// A member's header does not state its size. It ends with the source's name and a text of options,
// if it has those; each is given by an offset and a length, and ends in a NUL.
static uint64_t member_header_size(Span header, uint64_t at, const unsigned char *member)
{
    uint64_t size = ENTRY_SIZE, options_at = span_number(member + 20, 4);
    unsigned char options[8];
    const unsigned char *last =
        options_at && span_read(header, at + options_at, options, sizeof options) ? options
                                                                                  : member + 32;
    uint64_t end = span_number(last, 4) + span_number(last + 4, 4) + 1;
    return end > size ? (end + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : size;
}

// The header of a --concat entry goes on with a count, and the headers of its members.
static bool read_members(Span header, Fatbin *fatbin)
{
    unsigned char count[4], member[ENTRY_SIZE];
    if (!span_read(header, ENTRY_SIZE, count, sizeof count))
        return false;
    uint64_t at = ENTRY_SIZE + ALIGNMENT;
    for (uint64_t left = span_number(count, sizeof count); left; left--) {
        if (!span_read(header, at, member, sizeof member))
            return false;
        add_entry(fatbin, member, NULL);
        at += member_header_size(header, at, member);
    }
    return at == header.length;
}

static bool read_entries(Span entries, Fatbin *fatbin)
{
    for (uint64_t at = 0; at < entries.length;) {
        unsigned char entry[ENTRY_SIZE];
        Span header, payload;
        if (!span_read(entries, at, entry, sizeof entry))
            return false;
        uint64_t header_size = span_number(entry + 4, 4);
        if (header_size < ENTRY_SIZE || !span_part(entries, at, header_size, &header) ||
            !span_part(entries, at + header_size, span_number(entry + 8, 8), &payload))
            return false;
        fatbin->has_entries = true;
        if (span_number(entry, 2) != ENTRY_CONCAT)
            add_entry(fatbin, entry, &payload);
        else if (!read_members(header, fatbin))
            return false;
        at += header_size + payload.length;
    }
    return true;
}

// A linker pads between them with zeros.
static uint64_t skip_padding(Span bytes, uint64_t at)
{
    unsigned char word[ALIGNMENT];
    while (span_read(bytes, at, word, sizeof word) && !span_number(word, sizeof word))
        at += sizeof word;
    return at;
}

bool fatbin_read_all(Span bytes, Fatbins *fatbins)
{
    for (uint64_t at = 0; (at = skip_padding(bytes, at)) + ALIGNMENT <= bytes.length;) {
        unsigned char header[HEADER_SIZE];
        Span start, entries;
        Fatbin fatbin = {.is_hollow = true, .may_be_hollow = true};
        if (fatbins->count == FATBIN_LIMIT || !span_part(bytes, at, HEADER_SIZE, &start) ||
            !fatbin_is(start) || !span_read(start, 0, header, sizeof header) ||
            span_number(header + 6, 2) < HEADER_SIZE ||
            !span_part(bytes, at + span_number(header + 6, 2), span_number(header + 8, 8),
                       &entries) ||
            !read_entries(entries, &fatbin))
            return false;
        LIST_PUSH(fatbins, fatbin);
        at = (entries.start - bytes.start + entries.length + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
    return true;
}

static unsigned char *entry_for(unsigned char *bytes, size_t length, Image image, size_t skipped)
{
    static const uint64_t kinds[] = {
        [KIND_SASS] = ENTRY_SASS, [KIND_PTX] = ENTRY_PTX, [KIND_LTO] = ENTRY_LTO};
    for (uint64_t at = HEADER_SIZE, size = 1; size && at < length && length - at >= ENTRY_SIZE;
         at += size) {
        unsigned char *entry = bytes + at;
        size = span_number(entry + 4, 4) + span_number(entry + 8, 8);
        if (span_number(entry, 2) == kinds[image.kind] &&
            span_number(entry + 28, 4) == (uint64_t)image.code.number && !skipped--)
            return entry;
    }
    return NULL;
}

void fatbin_set_suffixes(unsigned char *bytes, size_t length, Images images)
{
    FOR_EACH (const Image, image, images) {
        size_t alike = 0;
        for (const Image *other = images.items; other < image; other++)
            alike += other->kind == image->kind && other->code.number == image->code.number;
        unsigned char *entry = image->code.suffix ? entry_for(bytes, length, *image, alike) : NULL;
        unsigned flag = image->code.suffix == 'a' ? FLAG_SUFFIX_A : FLAG_SUFFIX_F;
        if (entry)
            entry[42] = (unsigned char)(entry[42] | flag >> 16);
    }
}
