#include "src/redis/command.h"

/* Not hiredis' formatter, which allocates for each command and calls sprintf() for each argument. */

enum { MAX_DIGITS = 20, MAX_HEADER_SIZE = MAX_DIGITS + 3 };

static char *put_line_end(char *next)
{
    *next++ = '\r';
    *next++ = '\n';
    return next;
}

/* Writes the digits backwards from `end`, and returns the first. */
static char *put_digits(char *end, uint64_t number)
{
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return end;
}

static char *put_header(char *next, char type, size_t number)
{
    *next++ = type;
    for (size_t rest = number; rest >= 10; rest /= 10) {
        next++;
    }
    put_digits(++next, number);
    return put_line_end(next);
}

void rq_command_begin(rq_buffer *output, size_t count)
{
    char *end = put_header(rq_buffer_extend(output, MAX_HEADER_SIZE), '*', count);

    output->size = (size_t)(end - output->data);
}

void rq_command_add(rq_buffer *output, rq_bytes argument)
{
    char *next = put_header(rq_buffer_extend(output, MAX_HEADER_SIZE + argument.size + 2), '$', argument.size);

    if (argument.size > 0) {
        memcpy(next, argument.data, argument.size);
    }
    output->size = (size_t)(put_line_end(next + argument.size) - output->data);
}

void rq_command_add_integer(rq_buffer *output, int64_t argument)
{
    char digits[MAX_DIGITS];
    char *end = digits + sizeof digits;
    char *first = put_digits(end, argument < 0 ? -(uint64_t)argument : (uint64_t)argument);

    if (argument < 0) {
        *--first = '-';
    }
    rq_command_add(output, (rq_bytes){first, (size_t)(end - first)});
}

void rq_command_add_all(rq_buffer *output, const rq_args *args)
{
    for (size_t i = 0, count = rq_args_count(args); i < count; i++) {
        rq_command_add(output, rq_args_at(args, i));
    }
}
