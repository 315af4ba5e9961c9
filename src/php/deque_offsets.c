#include "src/php/Deque.h"

/* An offset is an integer, or the digits of one, as an array's key is. Reading it runs no PHP code. */
static bool read_offset(zval *offset, zend_ulong *index)
{
    ZVAL_DEREF(offset);
    if (EXPECTED(Z_TYPE_P(offset) == IS_LONG)) {
        *index = Z_LVAL_P(offset);
        return true;
    }
    return Z_TYPE_P(offset) == IS_STRING && ZEND_HANDLE_NUMERIC(Z_STR_P(offset), *index);
}

/* The slot at an offset, or NULL. */
static zval *find(zend_object *object, zval *offset, zend_ulong *index)
{
    const rq_ring *ring = &RQ_OBJECT(rq_deque, object)->ring;

    return read_offset(offset, index) && *index < rq_ring_length(ring) ? rq_ring_at(ring, *index) : NULL;
}

static zval *find_or_throw(zend_object *object, zval *offset)
{
    zend_ulong index;
    zval *slot = find(object, offset, &index);

    if (EXPECTED(slot)) {
        return slot;
    }
    if (read_offset(offset, &index)) {
        zend_value_error("Offset " ZEND_LONG_FMT " is outside a deque of length %zu", (zend_long)index,
                         rq_ring_length(&RQ_OBJECT(rq_deque, object)->ring));
    } else {
        zend_type_error("A deque's offset must be of type int, %s given", zend_zval_type_name(offset));
    }
    return NULL;
}

static zval *read_dimension(zend_object *object, zval *offset, int type, zval *result)
{
    zend_ulong index;
    zval *slot;

    if (!offset) {
        rq_ring *ring = &RQ_OBJECT(rq_deque, object)->ring;

        rq_ring_add(ring, &EG(uninitialized_zval), true);
        slot = rq_ring_slot(ring, ring->tail - 1);
    } else {
        slot = type == BP_VAR_IS ? find(object, offset, &index) : find_or_throw(object, offset);
    }
    if (!slot) {
        return type == BP_VAR_R || type == BP_VAR_IS ? &EG(uninitialized_zval) : NULL;
    }
    if (type == BP_VAR_R || type == BP_VAR_IS) {
        ZVAL_COPY_DEREF(result, slot);
    } else {
        /* $deque[0][] = 1 writes through a reference, since the slot could move before the engine is done with it. */
        ZVAL_MAKE_REF(slot);
        ZVAL_COPY(result, slot);
    }
    return result;
}

static void write_dimension(zend_object *object, zval *offset, zval *value)
{
    if (!offset || Z_TYPE_P(offset) == IS_NULL) {
        ZVAL_DEREF(value);
        rq_ring_add(&RQ_OBJECT(rq_deque, object)->ring, value, true);
        return;
    }

    zval *slot = find_or_throw(object, offset);

    if (slot) {
        zval old = *slot;

        ZVAL_COPY_DEREF(slot, value);
        zval_ptr_dtor(&old);
    }
}

static int has_dimension(zend_object *object, zval *offset, int check_empty)
{
    zend_ulong index;
    zval *slot = find(object, offset, &index);

    if (!slot) {
        return false;
    }
    ZVAL_DEREF(slot);
    return check_empty ? zend_is_true(slot) : Z_TYPE_P(slot) != IS_NULL;
}

static void unset_dimension(zend_object *object, zval *offset)
{
    rq_deque *deque = RQ_OBJECT(rq_deque, object);
    size_t old_head = deque->ring.head;
    zend_ulong index;
    zval removed;

    if (find(object, offset, &index)) {
        rq_ring_remove_at(&deque->ring, index, &removed);
        rq_deque_iterator_close_gap(deque, old_head, index);
        zval_ptr_dtor(&removed);
    }
}

ZEND_METHOD(Rq_Deque, offsetExists)
{
    zval *offset;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
        RETURN_BOOL(has_dimension(Z_OBJ_P(ZEND_THIS), offset, false));
    }
}

ZEND_METHOD(Rq_Deque, offsetGet)
{
    zval *offset;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
        read_dimension(Z_OBJ_P(ZEND_THIS), offset, BP_VAR_R, return_value);
    }
}

ZEND_METHOD(Rq_Deque, offsetSet)
{
    zval *offset, *value;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &offset, &value) == SUCCESS) {
        write_dimension(Z_OBJ_P(ZEND_THIS), offset, value);
    }
}

ZEND_METHOD(Rq_Deque, offsetUnset)
{
    zval *offset;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
        unset_dimension(Z_OBJ_P(ZEND_THIS), offset);
    }
}

void rq_deque_offsets_install(zend_object_handlers *handlers)
{
    handlers->read_dimension = read_dimension;
    handlers->write_dimension = write_dimension;
    handlers->has_dimension = has_dimension;
    handlers->unset_dimension = unset_dimension;
}
