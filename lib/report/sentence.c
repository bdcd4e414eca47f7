#include "report/sentence.h"

#include "base/version.h"
#include "decision/notes.h"
#include "report/phrase.h"

#include <string.h>

// Arrays, not pointers, so that loading the program touches none of the table.
static const struct {
    char text[176], between[8];
    NoteRole role;
} sentences[NOTE_COUNT] = {
#include "notes-sentences.inc"
};

static const char *fill(const char *blank, Note note, const Toolkit *toolkit)
{
    if (text_equal(blank, "parts"))
        return strings_join(sentences_of(note.parts, toolkit), sentences[note.type].between);
    if (text_equal(blank, "toolkit"))
        return toolkit_title(toolkit);
    if (text_equal(blank, "image"))
        return image_name(note.image);
    if (text_equal(blank, "source"))
        return arch_name(KIND_PTX, note.image.source);
    if (text_equal(blank, "images"))
        return phrase_images(note.images);
    if (text_equal(blank, "gpus"))
        return phrase_gpus(note.gpus);
    if (text_equal(blank, "gpu"))
        return arch_capability(note.number);
    if (text_equal(blank, "number"))
        return text_format("%d", note.number);
    return text_equal(blank, "version") ? version_text(note.version) : note.text;
}

NoteRole sentence_role(Note note)
{
    return sentences[note.type].role ? sentences[note.type].role : ROLE_REASON;
}

const char *sentence_template(NoteType type)
{
    return sentences[type].text;
}

const char *sentence_of(Note note, const Toolkit *toolkit)
{
    Buffer sentence = {0};
    const char *at = sentences[note.type].text;
    for (const char *open; (open = strchr(at, '{')); at = strchr(open, '}') + 1) {
        buffer_add_bytes(&sentence, at, (size_t)(open - at));
        buffer_add(&sentence, fill(text_copy(open + 1, strcspn(open + 1, "}")), note, toolkit));
    }
    buffer_add(&sentence, at);
    return sentence.bytes;
}

Strings sentences_of(Notes notes, const Toolkit *toolkit)
{
    Strings all = {0};
    FOR_EACH (Note, note, notes)
        strings_add_once(&all, sentence_of(*note, toolkit));
    return all;
}

const char *sentences_line(const Decision *decision)
{
    return strings_join(sentences_of(notes_of(decision), &decision->toolkit), "; ");
}
