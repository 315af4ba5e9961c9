#include "src/php/Deque.h"

#include "src/php/DequeIterator_arginfo.h"

/* A place in a deque, as foreach uses it. `iterator.data` is the deque, which it owns. */
typedef struct rq_deque_cursor {
    zend_object_iterator iterator;
    size_t position;
    bool moved_on; /* its value was removed, so it already stands at the next */
    struct rq_deque_cursor *next, **link;
} rq_deque_cursor;

/* The same as an object. PHP's own InternalIterator would hide the deque from the garbage collector. */
typedef struct {
    zend_object_iterator *iterator;
    zend_object std;
} iterator_object;

#define CURSOR(iterator) ((rq_deque_cursor *)(iterator))
#define DEQUE(iterator) RQ_OBJECT(rq_deque, Z_OBJ((iterator)->data))

static zend_class_entry *iterator_class;
static zend_object_handlers handlers;

/* The cursor's offset, after it has caught up with a front that passed it. */
static size_t settle(zend_object_iterator *iterator)
{
    size_t head = DEQUE(iterator)->ring.head;

    CURSOR(iterator)->moved_on = false;
    if ((ssize_t)(CURSOR(iterator)->position - head) < 0) {
        CURSOR(iterator)->position = head;
    }
    return CURSOR(iterator)->position - head;
}

static rq_validity cursor_valid(zend_object_iterator *iterator)
{
    return settle(iterator) < rq_ring_length(&DEQUE(iterator)->ring) ? SUCCESS : FAILURE;
}

static zval *cursor_current(zend_object_iterator *iterator)
{
    if (cursor_valid(iterator) == FAILURE) {
        return &EG(uninitialized_zval);
    }

    zval *value = rq_ring_slot(&DEQUE(iterator)->ring, CURSOR(iterator)->position);

    ZVAL_DEREF(value);
    return value;
}

static void cursor_key(zend_object_iterator *iterator, zval *key)
{
    ZVAL_LONG(key, settle(iterator));
}

static void cursor_next(zend_object_iterator *iterator)
{
    size_t tail = DEQUE(iterator)->ring.tail;

    /* It waits at the back, so that it sees what is added next. */
    CURSOR(iterator)->position += !CURSOR(iterator)->moved_on && CURSOR(iterator)->position != tail;
    CURSOR(iterator)->moved_on = false;
}

static void cursor_rewind(zend_object_iterator *iterator)
{
    CURSOR(iterator)->position = DEQUE(iterator)->ring.head;
    CURSOR(iterator)->moved_on = false;
}

static void cursor_close(zend_object_iterator *iterator)
{
    rq_deque_cursor *cursor = CURSOR(iterator);

    *cursor->link = cursor->next;
    if (cursor->next) {
        cursor->next->link = cursor->link;
    }
    zval_ptr_dtor(&iterator->data);
}

static HashTable *cursor_get_gc(zend_object_iterator *iterator, zval **table, int *count)
{
    *table = &iterator->data;
    *count = 1;
    return NULL;
}

static const zend_object_iterator_funcs cursor_functions = {
    .dtor = cursor_close,
    .valid = cursor_valid,
    .get_current_data = cursor_current,
    .get_current_key = cursor_key,
    .move_forward = cursor_next,
    .rewind = cursor_rewind,
    .get_gc = cursor_get_gc,
};

zend_object_iterator *rq_deque_iterator_open(zend_class_entry *class, zval *object, int by_reference)
{
    if (by_reference) {
        zend_throw_error(NULL, "A deque cannot be iterated by reference; assign to $deque[$key] instead");
        return NULL;
    }

    rq_deque *deque = RQ_OBJECT(rq_deque, Z_OBJ_P(object));
    rq_deque_cursor *cursor = emalloc(sizeof(rq_deque_cursor));

    *cursor = (rq_deque_cursor){.position = deque->ring.head, .next = deque->cursors, .link = &deque->cursors};
    zend_iterator_init(&cursor->iterator);
    cursor->iterator.funcs = &cursor_functions;
    ZVAL_OBJ_COPY(&cursor->iterator.data, &deque->std);
    if (cursor->next) {
        cursor->next->link = &cursor->next;
    }
    deque->cursors = cursor;
    return &cursor->iterator;
}

void rq_deque_iterator_close_gap(const rq_deque *deque, size_t old_head, size_t index)
{
    for (rq_deque_cursor *cursor = deque->cursors; cursor; cursor = cursor->next) {
        ssize_t offset = (ssize_t)(cursor->position - old_head);

        cursor->position = deque->ring.head + offset - (offset > (ssize_t)index);
        cursor->moved_on |= offset == (ssize_t)index;
    }
}

void rq_deque_iterator_follow_back(const rq_deque *deque)
{
    for (rq_deque_cursor *cursor = deque->cursors; cursor; cursor = cursor->next) {
        if ((ssize_t)(cursor->position - deque->ring.tail) >= 0) {
            cursor->position = deque->ring.tail;
            cursor->moved_on = true;
        }
    }
}

void rq_deque_iterator_create(zval *deque, zval *iterator)
{
    object_init_ex(iterator, iterator_class);
    RQ_OBJECT(iterator_object, Z_OBJ_P(iterator))->iterator = rq_deque_iterator_open(NULL, deque, false);
}

/* The cursor of a method that takes no arguments, or NULL with an exception. */
static zend_object_iterator *this_cursor(zend_execute_data *execute_data)
{
    zend_object_iterator *iterator = RQ_THIS(iterator_object)->iterator;

    if (zend_parse_parameters_none() == FAILURE) {
        return NULL;
    }
    if (!iterator) {
        zend_throw_error(NULL, "Use Rq\\Deque::getIterator() to make an iterator");
    }
    return iterator;
}

ZEND_METHOD(Rq_DequeIterator, __construct)
{
    this_cursor(execute_data);
}

ZEND_METHOD(Rq_DequeIterator, current)
{
    zend_object_iterator *iterator = this_cursor(execute_data);

    if (iterator) {
        RETURN_COPY(cursor_current(iterator));
    }
}

ZEND_METHOD(Rq_DequeIterator, key)
{
    zend_object_iterator *iterator = this_cursor(execute_data);

    if (iterator && cursor_valid(iterator) == SUCCESS) {
        cursor_key(iterator, return_value);
    }
}

ZEND_METHOD(Rq_DequeIterator, next)
{
    zend_object_iterator *iterator = this_cursor(execute_data);

    if (iterator) {
        cursor_next(iterator);
    }
}

ZEND_METHOD(Rq_DequeIterator, rewind)
{
    zend_object_iterator *iterator = this_cursor(execute_data);

    if (iterator) {
        cursor_rewind(iterator);
    }
}

ZEND_METHOD(Rq_DequeIterator, valid)
{
    zend_object_iterator *iterator = this_cursor(execute_data);

    RETURN_BOOL(iterator && cursor_valid(iterator) == SUCCESS);
}

static zend_object *create_object(zend_class_entry *class)
{
    iterator_object *object = zend_object_alloc(sizeof(iterator_object), class);

    zend_object_std_init(&object->std, class);
    object->std.handlers = &handlers;
    return &object->std;
}

static void free_object(zend_object *object)
{
    zend_object_iterator *iterator = RQ_OBJECT(iterator_object, object)->iterator;

    zend_object_std_dtor(object);
    if (iterator) {
        zend_iterator_dtor(iterator);
    }
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    zend_object_iterator *iterator = RQ_OBJECT(iterator_object, object)->iterator;
    zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

    if (iterator) {
        zend_get_gc_buffer_add_obj(buffer, &iterator->std);
    }
    zend_get_gc_buffer_use(buffer, table, count);
    return NULL;
}

void rq_deque_iterator_register(void)
{
    iterator_class = register_class_Rq_DequeIterator(zend_ce_iterator);
    iterator_class->create_object = create_object;

    handlers = std_object_handlers;
    handlers.offset = offsetof(iterator_object, std);
    handlers.free_obj = free_object;
    handlers.clone_obj = NULL;
    handlers.get_gc = get_gc;
}
