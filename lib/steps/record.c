#include "steps/record.h"

#include "os/file.h"

#include <stdlib.h>
#include <string.h>

const char *record_path(const char *scratch, const char *kind, const char *subject)
{
    return text_format("%s/%s.%s", scratch, text_hash_name(subject), kind);
}

bool record_open(const char *path, Record *record)
{
    File file;
    if (!file_read(path, ANY_SIZE, &file))
        return false;
    *record = (Record){.at = file.bytes, .end = file.bytes + file.length};
    return true;
}

bool record_save(const char *path, const Record *record)
{
    return file_replace(path, record->written.bytes, record->written.length, 0600);
}

// Each value is a text that ends in a NUL.
void record_text(Record *record, const char **text)
{
    if (!record->at) {
        buffer_add(&record->written, *text ? *text : "");
        buffer_add_char(&record->written, '\0');
        return;
    }
    *text = record->at < record->end ? record->at : "";
    record->at += record->at < record->end ? strlen(*text) + 1 : 0;
}

void record_int(Record *record, int *number)
{
    const char *text = text_format("%d", *number);
    record_text(record, &text);
    *number = (int)strtol(text, NULL, 10);
}

void record_bool(Record *record, bool *flag)
{
    RECORD_AS_INT(record, bool, flag);
}

void record_arch(Record *record, Arch *arch)
{
    record_int(record, &arch->number);
    int suffix = (unsigned char)arch->suffix;
    record_int(record, &suffix);
    arch->suffix = (char)suffix;
}

void record_image(Record *record, Image *image)
{
    RECORD_AS_INT(record, ImageKind, &image->kind);
    record_arch(record, &image->code);
    record_arch(record, &image->source);
}

// Steps make no notes that list images or GPUs.
void record_note(Record *record, Note *note) // NOLINT(misc-no-recursion)
{
    RECORD_AS_INT(record, NoteType, &note->type);
    record_text(record, &note->text);
    record_int(record, &note->number);
    record_int(record, &note->version);
    record_image(record, &note->image);
    RECORD_LIST(record, &note->parts, record_note);
}
