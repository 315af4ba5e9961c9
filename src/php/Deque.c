#include "src/php/Deque.h"

#include <ext/json/php_json.h>
#include <ext/spl/spl_iterators.h>

#include "src/php/Deque_arginfo.h"

#define RING_OF(object) (&RQ_OBJECT(rq_deque, object)->ring)
#define THIS_RING RING_OF(Z_OBJ_P(ZEND_THIS))

static zend_class_entry *deque_class;
static zend_object_handlers handlers;

static int append_current(zend_object_iterator *iterator, void *ring)
{
    zval *current = iterator->funcs->get_current_data(iterator);

    if (!current || EG(exception)) {
        return ZEND_HASH_APPLY_STOP;
    }
    ZVAL_DEREF(current);
    rq_ring_add(ring, current, true);
    return ZEND_HASH_APPLY_KEEP;
}

static void append(rq_ring *ring, zval *values)
{
    if (Z_TYPE_P(values) == IS_ARRAY) {
        rq_ring_append_array(ring, Z_ARRVAL_P(values));
    } else if (Z_OBJCE_P(values) == deque_class) {
        rq_ring_append_ring(ring, RING_OF(Z_OBJ_P(values)));
    } else {
        spl_iterator_apply(values, append_current, ring);
    }
}

ZEND_METHOD(Rq_Deque, __construct)
{
    zval *values = NULL;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_ITERABLE(values)
    ZEND_PARSE_PARAMETERS_END();

    rq_ring_clear(THIS_RING);
    if (values) {
        append(THIS_RING, values);
    }
}

static zend_always_inline void add(INTERNAL_FUNCTION_PARAMETERS, bool last)
{
    rq_ring *ring = THIS_RING;
    zval *value;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ZVAL(value)
    ZEND_PARSE_PARAMETERS_END();

    RETVAL_LONG(rq_ring_length(ring) + 1);
    rq_ring_add(ring, value, last);
}

ZEND_METHOD(Rq_Deque, addLast)
{
    add(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

ZEND_METHOD(Rq_Deque, addFirst)
{
    add(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

ZEND_METHOD(Rq_Deque, removeFirst)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (EXPECTED(rq_ring_length(THIS_RING) > 0)) {
        rq_ring_remove_first(THIS_RING, return_value);
    }
}

ZEND_METHOD(Rq_Deque, removeLast)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (EXPECTED(rq_ring_length(THIS_RING) > 0)) {
        rq_ring_remove_last(THIS_RING, return_value);
        if (UNEXPECTED(RQ_THIS(rq_deque)->cursors)) {
            rq_deque_iterator_follow_back(RQ_THIS(rq_deque));
        }
    }
}

static void peek(const rq_ring *ring, size_t position, zval *return_value)
{
    if (rq_ring_length(ring) == 0) {
        RETURN_FALSE;
    }
    RETURN_COPY_DEREF(rq_ring_slot(ring, position));
}

ZEND_METHOD(Rq_Deque, getFirst)
{
    ZEND_PARSE_PARAMETERS_NONE();
    peek(THIS_RING, THIS_RING->head, return_value);
}

ZEND_METHOD(Rq_Deque, getLast)
{
    ZEND_PARSE_PARAMETERS_NONE();
    peek(THIS_RING, THIS_RING->tail - 1, return_value);
}

ZEND_METHOD(Rq_Deque, getLength)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(rq_ring_length(THIS_RING));
}

ZEND_METHOD(Rq_Deque, isEmpty)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(rq_ring_length(THIS_RING) == 0);
}

ZEND_METHOD(Rq_Deque, makeEmpty)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_ring_clear(THIS_RING);
}

ZEND_METHOD(Rq_Deque, append)
{
    zval *values;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ITERABLE(values)
    ZEND_PARSE_PARAMETERS_END();

    append(THIS_RING, values);
    RETURN_LONG(rq_ring_length(THIS_RING));
}

static void take(INTERNAL_FUNCTION_PARAMETERS, void (*from_end)(rq_ring *, size_t, zval *))
{
    zend_long count;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_LONG(count)
    ZEND_PARSE_PARAMETERS_END();

    if (count < 0) {
        zend_argument_value_error(1, "must be greater than or equal to 0");
        RETURN_THROWS();
    }
    from_end(THIS_RING, count, return_value);
}

ZEND_METHOD(Rq_Deque, takeFirst)
{
    take(INTERNAL_FUNCTION_PARAM_PASSTHRU, rq_ring_take_first);
}

ZEND_METHOD(Rq_Deque, takeLast)
{
    take(INTERNAL_FUNCTION_PARAM_PASSTHRU, rq_ring_take_last);
    rq_deque_iterator_follow_back(RQ_THIS(rq_deque));
}

ZEND_METHOD(Rq_Deque, toArray)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_ring_to_array(THIS_RING, return_value);
}

ZEND_METHOD(Rq_Deque, getIterator)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_deque_iterator_create(ZEND_THIS, return_value);
}

static void restore(zend_execute_data *execute_data, zval *deque)
{
    HashTable *values;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ARRAY_HT(values)
    ZEND_PARSE_PARAMETERS_END();

    rq_ring_clear(RING_OF(Z_OBJ_P(deque)));
    rq_ring_append_array(RING_OF(Z_OBJ_P(deque)), values);
}

ZEND_METHOD(Rq_Deque, __unserialize)
{
    restore(execute_data, ZEND_THIS);
}

ZEND_METHOD(Rq_Deque, __set_state)
{
    object_init_ex(return_value, deque_class);
    restore(execute_data, return_value);
}

static zend_object *create_object(zend_class_entry *class)
{
    rq_deque *deque = zend_object_alloc(sizeof(rq_deque), class);

    zend_object_std_init(&deque->std, class);
    deque->std.handlers = &handlers;
    return &deque->std;
}

static void free_object(zend_object *object)
{
    zend_object_std_dtor(object);
    rq_ring_clear(RING_OF(object));
}

static zend_object *clone_object(zend_object *object)
{
    zend_object *clone = create_object(object->ce);

    rq_ring_append_ring(RING_OF(clone), RING_OF(object));
    return clone;
}

static zend_result count_elements(zend_object *object, zend_long *count)
{
    *count = (zend_long)rq_ring_length(RING_OF(object));
    return SUCCESS;
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    rq_ring_get_gc(RING_OF(object), table, count);
    return NULL;
}

static HashTable *get_properties_for(zend_object *object, zend_prop_purpose purpose)
{
    zval list;

    if (purpose != ZEND_PROP_PURPOSE_DEBUG && purpose != ZEND_PROP_PURPOSE_ARRAY_CAST &&
        purpose != ZEND_PROP_PURPOSE_VAR_EXPORT) {
        return zend_std_get_properties_for(object, purpose);
    }
    rq_ring_to_array(RING_OF(object), &list);
    return rq_ring_length(RING_OF(object)) > 0 ? Z_ARR(list) : zend_new_array(0);
}

/* As two lists compare. It works on copies, because comparing values can run code that changes either deque. */
static int compare(zval *left, zval *right)
{
    ZEND_COMPARE_OBJECTS_FALLBACK(left, right);

    zval guarded, lists[2];
    int order = ZEND_UNCOMPARABLE;

    if (Z_IS_RECURSIVE_P(left)) {
        zend_throw_error(NULL, "Cannot compare a deque that contains itself");
        return order;
    }
    ZVAL_COPY(&guarded, left);
    rq_ring_to_array(RING_OF(Z_OBJ_P(left)), &lists[0]);
    rq_ring_to_array(RING_OF(Z_OBJ_P(right)), &lists[1]);
    Z_PROTECT_RECURSION(guarded);
    order = zend_compare_arrays(&lists[0], &lists[1]);
    Z_UNPROTECT_RECURSION(guarded);
    zval_ptr_dtor(&lists[0]);
    zval_ptr_dtor(&lists[1]);
    zval_ptr_dtor(&guarded);
    return order;
}

void rq_deque_register(void)
{
    deque_class =
        register_class_Rq_Deque(zend_ce_aggregate, zend_ce_arrayaccess, zend_ce_countable, php_json_serializable_ce);
    deque_class->create_object = create_object;
    deque_class->get_iterator = rq_deque_iterator_open;

    handlers = std_object_handlers;
    handlers.offset = offsetof(rq_deque, std);
    handlers.free_obj = free_object;
    handlers.clone_obj = clone_object;
    handlers.count_elements = count_elements;
    handlers.get_gc = get_gc;
    handlers.get_properties_for = get_properties_for;
    handlers.compare = compare;
    rq_deque_offsets_install(&handlers);
    rq_deque_iterator_register();
}
