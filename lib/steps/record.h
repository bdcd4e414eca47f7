// Values that the shim and its steps hand each other through files in their scratch directory. One
// function describes a type for both reading and writing.
#ifndef RECORD_H
#define RECORD_H

#include "notes/note.h"

typedef struct {
    Buffer written;
    const char *at, *end; // what is left to read; NULL while writing
} Record;

// The file that holds what is known of `subject` under the heading `kind`.
const char *record_path(const char *scratch, const char *kind, const char *subject);
// False if there is no such file.
bool record_open(const char *path, Record *record);
bool record_save(const char *path, const Record *record);

// NULL is read back as the empty text.
void record_text(Record *record, const char **text);
void record_int(Record *record, int *number);
void record_bool(Record *record, bool *flag);
void record_arch(Record *record, Arch *arch);
void record_image(Record *record, Image *image);
void record_note(Record *record, Note *note);

#define RECORD_AS_INT(record, type, value)                                                         \
    do {                                                                                           \
        int as_int = (int)*(value);                                                                \
        record_int(record, &as_int);                                                               \
        *(value) = (type)as_int;                                                                   \
    } while (0)

#define RECORD_LIST(record, list, record_item)                                                     \
    do {                                                                                           \
        RECORD_AS_INT(record, size_t, &(list)->count);                                             \
        if ((record)->at) {                                                                        \
            (list)->capacity = (list)->count + 1;                                                  \
            (list)->items = mem_alloc((list)->capacity, sizeof *(list)->items);                    \
        }                                                                                          \
        for (size_t item = 0; item < (list)->count; item++)                                        \
            record_item(record, &(list)->items[item]);                                             \
    } while (0)

#endif
