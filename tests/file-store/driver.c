/*
 * Runs Lua scripts on a file store: driver DATABASE SCRIPTS. It prints the reply to each line of SCRIPTS as a line of
 * words: nil, an integer, "[", or "x" and the bytes of a string in hexadecimal.
 */
#include <locale.h>
#include <stdio.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/sqlite/database.h"

static void print_value(rq_sink *sink, const rq_value *value)
{
    if (value->type == RQ_VALUE_NIL) {
        printf("nil ");
    } else if (value->type == RQ_VALUE_INTEGER) {
        printf("%lld ", (long long)value->number);
    } else if (value->type == RQ_VALUE_ARRAY) {
        printf("[ ");
    } else {
        printf("x");
        for (size_t i = 0; i < value->text.size; i++) {
            printf("%02x", (unsigned char)value->text.data[i]);
        }
        printf(" ");
    }
}

int main(int count, char **arguments)
{
    static const char evaluate[] = "return assert(loadstring(ARGV[1]))()";
    static const rq_script script = {.name = "driver", .source = {evaluate, sizeof evaluate - 1}};
    rq_sink sink = {.accept = print_value};
    rq_call call = {.script = &script};
    rq_error error;
    char *line = NULL;
    size_t capacity = 0;
    FILE *scripts = count == 3 ? fopen(arguments[2], "re") : NULL;

    if (!scripts || !setlocale(LC_ALL, "")) {
        return 2;
    }
    rq_database *database = rq_database_acquire(arguments[1], &error);
    while (getline(&line, &capacity, scripts) > 0) {
        rq_args_truncate(&call.args, 0);
        rq_args_add_text(&call.args, line);
        bool done = rq_database_run(database, &call, 30 * RQ_SECOND_NS, &sink, &error);
        printf("%s%s\n", done ? "" : "error: ", done ? "" : error.message);
    }
    rq_database_release(database);
    rq_args_free(&call.args);
    free(line);
    return fclose(scripts);
}
