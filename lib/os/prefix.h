// Skips what a POSIX extended regular expression matches at the start of a text.
#ifndef PREFIX_H
#define PREFIX_H

typedef struct Prefix Prefix;

// `expression` is the program's own, and valid.
Prefix *prefix_compile(const char *expression);
// `text` itself if it lacks the prefix.
const char *prefix_skip(const Prefix *prefix, const char *text);
void prefix_release(Prefix *prefix);

#endif
