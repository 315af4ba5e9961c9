#ifndef RQ_RING_H
#define RQ_RING_H

#include <Zend/zend.h>
#include <Zend/zend_API.h>

/*
 * A double-ended queue of PHP values, which it owns. Zeroed, it is empty.
 *
 * `head` and `tail` are positions: they run freely, wrap as unsigned numbers do, and are masked only to find a slot.
 * So a value keeps its position while others come and go at the ends, and through every resize. A slot may hold a
 * reference, which never leaves the ring. Only rq_ring_clear() can run PHP code.
 */
typedef struct {
    zval *slots;
    size_t capacity; /* 0 or a power of two */
    size_t head, tail;
    size_t shrink_below; /* the length under which the ring is too roomy */
} rq_ring;

/* Makes room for `more` values. */
void rq_ring_reserve(rq_ring *ring, size_t more);
void rq_ring_shrink(rq_ring *ring);

static zend_always_inline size_t rq_ring_length(const rq_ring *ring)
{
    return ring->tail - ring->head;
}

static zend_always_inline zval *rq_ring_slot(const rq_ring *ring, size_t position)
{
    return &ring->slots[position & (ring->capacity - 1)];
}

/* Borrowed until the ring changes. `index` counts from the front. */
static zend_always_inline zval *rq_ring_at(const rq_ring *ring, size_t index)
{
    return rq_ring_slot(ring, ring->head + index);
}

/* These two return a new slot, which the caller must fill at once. */
static zend_always_inline zval *rq_ring_add_last(rq_ring *ring)
{
    if (UNEXPECTED(rq_ring_length(ring) == ring->capacity)) {
        rq_ring_reserve(ring, 1);
    }
    return rq_ring_slot(ring, ring->tail++);
}

static zend_always_inline zval *rq_ring_add_first(rq_ring *ring)
{
    if (UNEXPECTED(rq_ring_length(ring) == ring->capacity)) {
        rq_ring_reserve(ring, 1);
    }
    return rq_ring_slot(ring, --ring->head);
}

void rq_ring_unwrap(zval *reference);

/* Moves out the value of a position that has just left the ring. */
static zend_always_inline void rq_ring_vacate(rq_ring *ring, size_t position, zval *value)
{
    ZVAL_COPY_VALUE(value, rq_ring_slot(ring, position));
    if (UNEXPECTED(Z_ISREF_P(value))) {
        rq_ring_unwrap(value);
    }
    if (UNEXPECTED(rq_ring_length(ring) < ring->shrink_below)) {
        rq_ring_shrink(ring);
    }
}

/* These three need the value to exist, and give it to the caller. */
static zend_always_inline void rq_ring_remove_first(rq_ring *ring, zval *value)
{
    rq_ring_vacate(ring, ring->head++, value);
}

static zend_always_inline void rq_ring_remove_last(rq_ring *ring, zval *value)
{
    rq_ring_vacate(ring, --ring->tail, value);
}

void rq_ring_remove_at(rq_ring *ring, size_t index, zval *value);

void rq_ring_append_array(rq_ring *ring, HashTable *array);

/* `other` may be `ring` itself. */
void rq_ring_append_ring(rq_ring *ring, const rq_ring *other);

/* These three make a list in the ring's order, which the caller owns. `count` may be more than there are. */
void rq_ring_to_array(const rq_ring *ring, zval *list);
void rq_ring_take_first(rq_ring *ring, size_t count, zval *list);
void rq_ring_take_last(rq_ring *ring, size_t count, zval *list);

/* Empties the ring and only then releases the values, whose destructors may use it. */
void rq_ring_clear(rq_ring *ring);

/* The values as a get_gc handler reports them. */
void rq_ring_get_gc(const rq_ring *ring, zval **table, int *count);

#endif
