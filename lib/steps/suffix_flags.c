#include "steps/suffix_flags.h"

#include "binary/fatbin.h"
#include "steps/tool.h"

#include <stdlib.h>
#include <string.h>

enum { QUAD_SIZE = 8, QUAD_DIGITS = 16 };

static bool set_in_fatbin(const char *path, Images images)
{
    File file;
    // A device or a pipe cannot be read back.
    if (!file_read(path, ANY_SIZE, &file))
        return true;
    Buffer bytes = {0};
    buffer_add_bytes(&bytes, file.bytes, file.length);
    fatbin_set_suffixes((unsigned char *)bytes.bytes, bytes.length, images);
    return file_overwrite(path, (File){bytes.bytes, bytes.length});
}

// For host code the fatbin is assembler text, in lines such as ".quad 0x00100001ba55ed50,0x...".
static bool set_in_c_file(const char *path, Images images)
{
    char *text = text_format("%s", tool_read(path));
    LIST(char *) quads = {0};
    Buffer bytes = {0};
    for (char *at = strstr(text, ".quad "); at && (at = strstr(at, "0x")); at += 2) {
        if (strspn(at + 2, "0123456789abcdef") != QUAD_DIGITS)
            continue;
        LIST_PUSH(&quads, at + 2);
        unsigned long long quad = strtoull(at, NULL, QUAD_DIGITS);
        for (int i = 0; i < QUAD_SIZE; i++)
            buffer_add_char(&bytes, (char)(quad >> 8 * i));
    }
    fatbin_set_suffixes((unsigned char *)bytes.bytes, bytes.length, images);
    for (size_t i = 0; i < bytes.length; i++) {
        char *digits = quads.items[i / QUAD_SIZE] + QUAD_DIGITS - 2 * (i % QUAD_SIZE + 1);
        digits[0] = "0123456789abcdef"[(unsigned char)bytes.bytes[i] >> 4];
        digits[1] = "0123456789abcdef"[bytes.bytes[i] & 15];
    }
    return file_overwrite(path, (File){text, strlen(text)});
}

bool suffix_flags_set(Strings argv, Images images)
{
    bool has_suffix = false;
    FOR_EACH (const Image, image, images)
        has_suffix |= !image_is_plain(*image);
    const char *embedded = tool_value(argv, "--embedded-fatbin=");
    return !has_suffix || (set_in_fatbin(tool_value(argv, "--create="), images) &&
                           (!*embedded || set_in_c_file(embedded, images)));
}
