#include "report.h"

#include "fs.h"
#include "quote.h"

#include <unistd.h>

void report(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *message = quote_one_line(text_vformat(format, values));
    va_end(values);
    fs_write_text(STDERR_FILENO, text_format("nvcc-shim: %s\n", message));
}
