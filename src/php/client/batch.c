#include "src/php/client/batch.h"

enum { MAX_KEPT_SIZE = 1 << 20 };

rq_command rq_batch_begin(rq_batch *batch, rq_bytes verb, rq_shape shape)
{
    size_t count = rq_batch_count(batch);
    size_t first = count > 0 ? rq_batch_commands(batch)[count - 1].end : 0;

    rq_args_truncate(&batch->args, first);
    rq_args_add(&batch->args, verb);
    return (rq_command){.first = first, .shape = shape};
}

void rq_batch_add(rq_batch *batch, rq_command *command)
{
    command->end = rq_args_count(&batch->args);
    *(rq_command *)rq_buffer_extend(&batch->commands, sizeof *command) = *command;
    batch->has_transaction |= command->effect == RQ_EFFECT_EXEC;
}

void rq_batch_add_verb(rq_batch *batch, const char *verb, rq_effect effect)
{
    rq_command command = rq_batch_begin(batch, rq_bytes_of(verb), RQ_SHAPE_PLAIN);

    command.effect = effect;
    rq_batch_add(batch, &command);
}

void rq_batch_clear(rq_batch *batch)
{
    if (batch->args.bytes.capacity + batch->args.ends.capacity > MAX_KEPT_SIZE) {
        rq_batch_free(batch);
    }
    rq_args_truncate(&batch->args, 0);
    batch->commands.size = 0;
    batch->has_transaction = false;
}

void rq_batch_free(rq_batch *batch)
{
    rq_args_free(&batch->args);
    rq_buffer_free(&batch->commands);
    batch->has_transaction = false;
}
