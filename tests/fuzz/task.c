#include "tests/fuzz/fuzz.h"

#include "src/store/task.h"

static void check_within(rq_bytes part, rq_bytes whole)
{
    assert(!part.data || part.size == 0 ||
           (part.data >= whole.data && part.size <= whole.size - (size_t)(part.data - whole.data)));
}

/* What was read is written so that it reads the same. */
static void check_written(const rq_task *task)
{
    rq_buffer element = {0};
    rq_task again;

    rq_task_write_stamp(&element, task);
    rq_task_write(&element, task);
    assert(rq_task_parse(&again, rq_buffer_bytes(&element)));
    assert(rq_bytes_equal(again.uid, task->uid) && rq_bytes_equal(again.id, task->id));
    assert(rq_bytes_equal(again.group, task->group) && again.body.size == task->body.size);
    assert(again.priority == task->priority && again.due_ms == task->due_ms);
    rq_buffer_free(&element);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    rq_bytes stored = {data, size};
    rq_bytes result = {0};
    rq_task task;

    if (rq_task_parse(&task, stored)) {
        check_written(&task);
    }
    rq_bytes parts[] = {task.id, task.group, task.debounce, task.error, task.body};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        check_within(parts[i], stored);
    }
    if (rq_task_parse_done(&task, stored, &result)) {
        check_within(result, stored);
    }
    return 0;
}
