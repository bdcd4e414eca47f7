// The device code in files and in whole folders.
#ifndef SURVEY_H
#define SURVEY_H

#include "base/mem.h"
#include "binary/device_code.h"

typedef struct {
    const char *path;
    DeviceCode code;
} Surveyed;
typedef LIST(Surveyed) Survey;

// Adds each file that has device code or a problem. Below a folder, links are not followed.
void survey_add(Survey *survey, const char *path);

#endif
