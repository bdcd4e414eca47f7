#include "steps/refusal.h"

#include "base/version.h"

Note refusal_for(const Toolkit *toolkit, Arch target, const char *place, NoteType reason)
{
    const Release *first = catalog_first_with(target), *last = catalog_last_with(target);
    Note note = {NOTE_NEEDS_FUTURE_TOOLKIT, place,
                 .image = {KIND_SASS, target, target, .is_primary = false},
                 .number = toolkit_substitute(toolkit, KIND_PTX, target.number)};
    if (first) {
        bool is_removed = version_parse(last->version) < toolkit->version;
        note.type = is_removed ? NOTE_NEEDS_OLDER_TOOLKIT : NOTE_NEEDS_NEWER_TOOLKIT;
        note.version = version_parse((is_removed ? last : first)->version);
    }
    return note_with(note, (Note){reason, .image = note.image, .version = note.version});
}
