#include "machine/cache.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"

#include <stdlib.h>
#include <string.h>

enum { ENTRY_LIMIT = 1 << 20, SECONDS_KEPT = 30 * 24 * 60 * 60 };

// Entries of another layout fail this check and are simply made again.
static const char *header_for(const char *body, size_t length)
{
    return text_format("nvcc-shim cache 1 %016llx\n", (unsigned long long)text_hash(body, length));
}

static void add_field(Buffer *body, const char *field)
{
    buffer_add_bytes(body, field, strlen(field) + 1);
}

Buffer cache_encode(const char *key, Strings fields, long long expiry)
{
    Buffer body = {0}, entry = {0};
    add_field(&body, key);
    add_field(&body, text_format("%lld", expiry));
    FOR_EACH (const char *, field, fields)
        add_field(&body, *field);
    buffer_add(&entry, header_for(body.bytes, body.length));
    buffer_add_bytes(&entry, body.bytes, body.length);
    return entry;
}

Strings cache_decode(const char *key, const char *bytes, size_t length, long long now)
{
    Strings all = {0}, none = {0};
    const char *body = text_after_marker(bytes, length, "\n"), *end = bytes + length;
    if (!body || end[-1] != '\0' || !text_after(bytes, header_for(body, (size_t)(end - body))))
        return none;
    for (; body < end; body += strlen(body) + 1)
        LIST_PUSH(&all, body);
    if (all.count < 2 || !text_equal(all.items[0], key))
        return none;
    long long expiry = strtoll(all.items[1], NULL, 10);
    return expiry == CACHE_FOREVER || now < expiry ? strings_from(all.items + 2) : none;
}

static const char *entry_path(const char *key)
{
    const char *directory = places_user_directory("XDG_CACHE_HOME", ".cache");
    return directory ? path_join(directory, text_hash_name(key)) : NULL;
}

Strings cache_load(const char *key)
{
    const char *path = entry_path(key);
    File file;
    if (!path || !file_read_trusted(path, ENTRY_LIMIT, &file))
        return (Strings){0};
    return cache_decode(key, file.bytes, file.length, host_now());
}

// The folder may be shared, as when all XDG folders are one, so only our own files go: entries,
// and what a killed writer left of one.
static bool is_stale_entry(const char *path)
{
    const char *name = path_base(path);
    size_t digits = strspn(name, "0123456789abcdef");
    File file;
    return digits == 16 && (!name[16] || (name[16] == '.' && strlen(name) == 23)) &&
           fs_seconds_since(fs_link_status(path)) > SECONDS_KEPT &&
           file_read_trusted(path, ENTRY_LIMIT, &file) &&
           text_after(file.bytes, "nvcc-shim cache ");
}

void cache_store(const char *key, Strings fields, long lifetime_seconds)
{
    const char *path = entry_path(key);
    if (!path || !places_may_create(path_parent(path)) || !fs_make_directories(path_parent(path)))
        return;
    // Past boots, replaced compilers and killed writers all leave entries that nobody asks for.
    Strings files = fs_glob(path_parent(path), "*");
    FOR_EACH (const char *, file, files)
        if (is_stale_entry(*file))
            fs_remove(*file);
    long long expiry = lifetime_seconds ? host_now() + lifetime_seconds : CACHE_FOREVER;
    Buffer entry = cache_encode(key, fields, expiry);
    file_replace(path, entry.bytes, entry.length, 0600);
}
