#include "src/php/TaskList.h"

#include "src/php/TaskList_arginfo.h"
#include "src/php/object.h"

typedef struct {
    zend_object_iterator base; /* its `data` is the list */
    uint32_t position;
    zval current; /* borrowed from the list */
} list_iterator;

static zend_class_entry *list_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

zend_object *rq_task_list_create(rq_queue_object *queue, rq_lease *lease, uint32_t first, uint32_t end)
{
    rq_task_list_object *list = RQ_OBJECT(rq_task_list_object, create(list_class));

    GC_ADDREF(&queue->std);
    list->queue = queue;
    list->name = lease ? lease->name : rq_id_next();
    list->tasks = safe_emalloc(end - first, sizeof(rq_task_object *), 0);
    for (uint32_t i = first; lease && i < end; i++) {
        zend_object *task = lease->slots[i].open ? rq_task_object_create(queue, lease, i) : NULL;
        if (task) {
            list->tasks[list->count++] = RQ_OBJECT(rq_task_object, task);
        }
    }
    return &list->std;
}

static void free_list(zend_object *object)
{
    rq_task_list_object *list = RQ_OBJECT(rq_task_list_object, object);

    zend_object_std_dtor(object);
    for (uint32_t i = 0; i < list->count; i++) {
        OBJ_RELEASE(&list->tasks[i]->std);
    }
    if (list->tasks) {
        efree(list->tasks);
    }
    if (list->queue) {
        OBJ_RELEASE(&list->queue->std);
    }
}

/* The first open task from `position` on, to which that is moved; none once the lease is lost. */
static rq_task_object *next_open(const rq_task_list_object *list, uint32_t *position)
{
    while (*position < list->count && !rq_task_object_is_open(list->tasks[*position])) {
        ++*position;
    }
    return *position < list->count && !rq_lease_proves_lost(list->tasks[0]->lease) ? list->tasks[*position] : NULL;
}

/* A list has one task or all of its lease's. */
static uint32_t count_open(const rq_task_list_object *list)
{
    if (list->count > 1) {
        return list->tasks[0]->lease->open;
    }
    return list->count == 1 && rq_task_object_is_open(list->tasks[0]);
}

static void settle_all(INTERNAL_FUNCTION_PARAMETERS, rq_verb verb)
{
    const rq_task_list_object *list = RQ_THIS(rq_task_list_object);
    uint32_t open = count_open(list);
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    if (open > 0) {
        rq_step step = {.verb = verb, .first = list->tasks[0]->index, .end = list->tasks[list->count - 1]->index + 1};
        for (uint32_t i = 0; i < list->count; i++) {
            if (rq_task_object_is_open(list->tasks[i])) {
                list->tasks[i]->verb = verb;
            }
        }
        rq_exception_unless(rq_settlement_send(list->tasks[0]->lease, &step, &error), &error);
    }
    RETURN_LONG(open);
}

ZEND_METHOD(Rq_TaskList, __construct)
{
}

ZEND_METHOD(Rq_TaskList, getTask)
{
    rq_task_list_object *list = RQ_THIS(rq_task_list_object);

    ZEND_PARSE_PARAMETERS_NONE();
    rq_task_object *task = next_open(list, &list->first_open);
    if (task) {
        RETURN_OBJ_COPY(&task->std);
    }
}

ZEND_METHOD(Rq_TaskList, getLength)
{
    rq_task_list_object *list = RQ_THIS(rq_task_list_object);

    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(next_open(list, &list->first_open) ? count_open(list) : 0);
}

ZEND_METHOD(Rq_TaskList, getIterator)
{
    ZEND_PARSE_PARAMETERS_NONE();
    zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}

ZEND_METHOD(Rq_TaskList, confirmAll)
{
    settle_all(INTERNAL_FUNCTION_PARAM_PASSTHRU, RQ_VERB_CONFIRM);
}

ZEND_METHOD(Rq_TaskList, release)
{
    settle_all(INTERNAL_FUNCTION_PARAM_PASSTHRU, RQ_VERB_UNLEASE);
}

ZEND_METHOD(Rq_TaskList, getName)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_STRINGL(RQ_THIS(rq_task_list_object)->name.text, RQ_ID_SIZE);
}

ZEND_METHOD(Rq_TaskList, getQueue)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(&RQ_THIS(rq_task_list_object)->queue->std);
}

static void iterator_free(zend_object_iterator *iterator)
{
    zval_ptr_dtor(&iterator->data);
}

static void iterator_seek(zend_object_iterator *base, uint32_t position)
{
    list_iterator *iterator = (list_iterator *)base;
    rq_task_object *task = next_open(RQ_OBJECT(rq_task_list_object, Z_OBJ(base->data)), &position);

    iterator->position = position;
    if (task) {
        ZVAL_OBJ(&iterator->current, &task->std);
    } else {
        ZVAL_UNDEF(&iterator->current);
    }
}

static zval *iterator_current(zend_object_iterator *base)
{
    list_iterator *iterator = (list_iterator *)base;

    return Z_ISUNDEF(iterator->current) ? NULL : &iterator->current;
}

static rq_validity iterator_valid(zend_object_iterator *iterator)
{
    return iterator_current(iterator) ? SUCCESS : FAILURE;
}

static void iterator_next(zend_object_iterator *iterator)
{
    iterator_seek(iterator, ((list_iterator *)iterator)->position + 1);
}

static void iterator_rewind(zend_object_iterator *iterator)
{
    iterator_seek(iterator, 0);
}

static zend_object_iterator *get_iterator(zend_class_entry *class, zval *list, int by_reference)
{
    static const zend_object_iterator_funcs FUNCTIONS = {.dtor = iterator_free,
                                                         .valid = iterator_valid,
                                                         .get_current_data = iterator_current,
                                                         .move_forward = iterator_next,
                                                         .rewind = iterator_rewind};

    if (by_reference) {
        zend_throw_error(NULL, "An iterator cannot be used with foreach by reference");
        return NULL;
    }
    list_iterator *iterator = ecalloc(1, sizeof *iterator);
    zend_iterator_init(&iterator->base);
    ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(list));
    iterator->base.funcs = &FUNCTIONS;
    return &iterator->base;
}

void rq_task_list_register(void)
{
    list_class = register_class_Rq_TaskList(zend_ce_countable, zend_ce_aggregate);
    list_class->create_object = create;
    list_class->get_iterator = get_iterator;
    rq_object_init_handlers(&handlers, offsetof(rq_task_list_object, std), free_list);
}
