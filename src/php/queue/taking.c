#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/php/Queue.h"
#include "src/php/Task.h"
#include "src/php/TaskList.h"

static bool take(rq_consumer *consumer, rq_mode mode, uint32_t size, int64_t until_ns)
{
    rq_error error;

    if (!rq_consumer_take(consumer, mode, size, until_ns, &error)) {
        rq_exception_throw(&error);
    }
    return !EG(exception) && consumer->lease;
}

/* Sends the burial of any task that could not be decoded. If that fails, it goes with the next thing sent. */
static void send_burials(rq_lease *lease)
{
    rq_error ignored;

    rq_settlement_send(lease, NULL, &ignored);
}

rq_queue_object *rq_queue_object_at_rest(zend_object *object)
{
    rq_queue_object *self = rq_queue_object_of(object);
    rq_error ignored; /* the request that follows meets the same trouble, and reports it */

    if (self && self->tasks.lease) {
        /* A loop that does this often must not lease a thousand each time. */
        self->tasks.prefetch = RQ_MAX(self->tasks.lease->claimed, 1);
        rq_consumer_settle(&self->tasks, &ignored);
    }
    return self;
}

ZEND_METHOD(Rq_Queue, getTaskList)
{
    zend_long size = 100;
    double wait = 0;
    int64_t until_ns;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|ld", &size, &wait) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (!self || !rq_argument_count(1, size) || !rq_argument_wait(2, wait, &until_ns)) {
        RETURN_THROWS();
    }
    while (take(&self->lists, RQ_MODE_LIST, (uint32_t)RQ_MIN(size, RQ_LEASE_LIMIT), until_ns)) {
        rq_lease *lease = self->lists.lease;
        zend_object *list = rq_task_list_create(self, lease, 0, lease->size);
        send_burials(lease);
        bool readable = lease->open > 0;
        self->lists.lease = NULL;
        rq_lease_let_go(lease, true);
        if (readable) {
            RETURN_OBJ(list);
        }
        OBJ_RELEASE(list);
    }
    if (!EG(exception)) {
        RETURN_OBJ(rq_task_list_create(self, NULL, 0, 0));
    }
}

ZEND_METHOD(Rq_Queue, getTask)
{
    double wait = 0;
    int64_t until_ns;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_DOUBLE(wait)
    ZEND_PARSE_PARAMETERS_END();
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (!self || !rq_argument_wait(1, wait, &until_ns)) {
        RETURN_THROWS();
    }
    rq_consumer *consumer = &self->tasks;
    do {
        while (consumer->lease && rq_lease_claim(consumer->lease, rq_clock_ns())) {
            zend_object *task = rq_task_object_create(self, consumer->lease, consumer->lease->claimed - 1);
            if (task) {
                RQ_OBJECT(rq_task_object, task)->by_itself = true;
                RETURN_OBJ(task);
            }
            send_burials(consumer->lease);
        }
        rq_consumer_measure(consumer);
    } while (take(consumer, RQ_MODE_PREFETCH, consumer->prefetch, until_ns));
}
