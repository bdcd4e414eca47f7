#include "ptx/ptx.h"

#include <string.h>

static const char *target_name(File ptx)
{
    return text_after_marker(ptx.bytes, ptx.length, "\n.target sm_");
}

int ptx_target(File ptx)
{
    const char *name = target_name(ptx);
    int number = name ? text_take_number(&name) : 0;
    return number > 0 ? number : 0;
}

File ptx_with_target(File ptx, int number)
{
    const char *name = target_name(ptx), *rest = name + strcspn(name, ", \r\n");
    Buffer text = {0};
    buffer_add_bytes(&text, ptx.bytes, (size_t)(name - ptx.bytes));
    buffer_add(&text, text_format("%d", number));
    buffer_add_bytes(&text, rest, ptx.length - (size_t)(rest - ptx.bytes));
    return (File){text.bytes, text.length};
}

bool ptx_has_old_instructions(File ptx)
{
    static const char names[][12] = {"shfl.up.",  "shfl.down.", "shfl.bfly.", "shfl.idx.",
                                     "vote.all.", "vote.any.",  "vote.uni.",  "vote.ballot"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (const char *at = ptx.bytes; *at && (at = strstr(at + 1, names[i]));)
            if (strchr(" \t\n{;", at[-1]) && !strstr(text_copy(at, strcspn(at, " \t\n")), ".sync"))
                return true;
    return false;
}

// Where the compiler cannot see that a pointer is to shared memory, as with -G, the access names no
// state space.
static bool has_volatile(const char *body, const char *instruction, bool has_shared)
{
    for (const char *at = body; (at = strstr(at, instruction));) {
        at += strlen(instruction);
        if (text_after(at, "shared") ||
            (has_shared && !text_after(at, "global") && !text_after(at, "local")))
            return true;
    }
    return false;
}

bool ptx_counts_on_lock_step(File ptx)
{
    bool has_shared = strstr(ptx.bytes, ".shared ");
    // Only a function ends with a brace in the first column.
    for (const char *at = ptx.bytes, *end; (end = strstr(at, "\n}")); at = end + 2) {
        const char *body = text_copy(at, (size_t)(end - at));
        if (has_volatile(body, "st.volatile.", has_shared) &&
            has_volatile(body, "ld.volatile.", has_shared) && !strstr(body, "bar.warp.sync") &&
            !strstr(body, "__syncwarp"))
            return true;
    }
    return false;
}
