#ifndef RQ_COMMAND_H
#define RQ_COMMAND_H

#include "src/base/args.h"

/* Appends a command as the protocol has it: how many arguments it has, its name included, then each of them. */
void rq_command_begin(rq_buffer *output, size_t count);
void rq_command_add(rq_buffer *output, rq_bytes argument);
void rq_command_add_integer(rq_buffer *output, int64_t argument);
void rq_command_add_all(rq_buffer *output, const rq_args *args);

#endif
