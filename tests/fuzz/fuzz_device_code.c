// Input: the bytes of a compiled file.
#include "harness.h"

#include "binary/device_code.h"

#include <string.h>

static bool read_memory(const void *file, uint64_t offset, void *bytes, size_t length)
{
    memcpy(bytes, (const char *)file + offset, length);
    return true;
}

void fuzz_one(const char *bytes, size_t length)
{
    DeviceCode code = device_code_read((Span){read_memory, bytes, 0, length});
    Service service = device_code_service(&code, 90);
    REQUIRE(service.served <= code.fatbins.count && code.fatbins.count <= length);
    REQUIRE((service.served == code.fatbins.count) == (service.runs != RUNS_NOT));
    Images images = device_code_images(&code);
    FOR_EACH (Image, image, images)
        REQUIRE(image->code.number >= ARCH_LOWEST && image->code.number <= ARCH_HIGHEST);
}
