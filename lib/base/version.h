// Release numbers of toolkits, drivers and torch, as one comparable integer. 0 is unknown.
#ifndef VERSION_H
#define VERSION_H

// The encoding of cuDriverGetVersion.
#define VERSION(major, minor) ((major)*1000 + (minor)*10)

// Reads the "12.4" at the start of "12.4.131" or "2.1.0+cpu"; 0 if there is none.
int version_parse(const char *text);
int version_major(int version);
const char *version_text(int version);

#endif
