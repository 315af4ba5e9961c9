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
 *
 * The slots are one block that doubles up to 2 MB, and from there on more blocks of that size. Growing a single block
 * further copied it onto fresh pages each time, which was most of the cost of filling it.
 */
typedef struct {
    zval **blocks;
    size_t block_mask, slot_mask; /* one less than the number of blocks, and of the slots in each */
    size_t capacity;              /* 0 or a power of two */
    size_t head, tail;
    size_t shrink_below; /* the length under which the ring is too roomy */
} rq_ring;

enum { RQ_RING_BLOCK_BITS = 17 };

static zend_always_inline size_t rq_ring_length(const rq_ring *ring)
{
    return ring->tail - ring->head;
}

static zend_always_inline zval *rq_ring_slot(const rq_ring *ring, size_t position)
{
    return &ring->blocks[(position >> RQ_RING_BLOCK_BITS) & ring->block_mask][position & ring->slot_mask];
}

/* Borrowed until the ring changes. `index` counts from the front. */
static zend_always_inline zval *rq_ring_at(const rq_ring *ring, size_t index)
{
    return rq_ring_slot(ring, ring->head + index);
}

/* What is rare in adding and removing. Each is the last thing that its caller does, so the caller saves no registers.
 */
ZEND_COLD void rq_ring_grow_and_add(rq_ring *ring, const zval *value, bool last);
ZEND_COLD void rq_ring_tidy(rq_ring *ring, zval *removed);

/* Adds a copy of a value that is no reference and lies outside the ring, at the back or else the front. */
static zend_always_inline void rq_ring_add(rq_ring *ring, const zval *value, bool last)
{
    if (UNEXPECTED(rq_ring_length(ring) == ring->capacity)) {
        rq_ring_grow_and_add(ring, value, last);
    } else {
        ZVAL_COPY(rq_ring_slot(ring, last ? ring->tail++ : --ring->head), value);
    }
}

/* Moves out the value of a position that has just left the ring. */
static zend_always_inline void rq_ring_vacate(rq_ring *ring, size_t position, zval *value)
{
    bool roomy = rq_ring_length(ring) < ring->shrink_below;

    ZVAL_COPY_VALUE(value, rq_ring_slot(ring, position));
    if (UNEXPECTED(roomy || Z_ISREF_P(value))) {
        rq_ring_tidy(ring, value);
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
