#include "src/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool rq_error_set(rq_error *error, rq_error_code code, const char *format, ...)
{
    char message[sizeof error->message];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(error->message, message, sizeof message);
    error->code = code;
    return false;
}
