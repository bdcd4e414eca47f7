#include "os/report.h"

#include "base/quote.h"
#include "os/file.h"

void report(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *message = quote_one_line(text_vformat(format, values));
    va_end(values);
    file_write_text(STDERR, text_format("nvcc-shim: %s\n", message));
}
