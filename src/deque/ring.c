#include "src/deque/ring.h"

#include <sys/mman.h>

enum {
    FIRST_CAPACITY = 8,
    KEPT_CAPACITY = 256, /* 4 KB: a ring that keeps emptying and refilling should not keep reallocating */
};

/* Puts each value where the new capacity wants it. Both fit the smaller capacity, so no two runs overlap. */
static void rearrange(rq_ring *ring, size_t capacity)
{
    size_t smaller = MIN(capacity, ring->capacity);

    for (size_t position = ring->head, run; position != ring->tail; position += run) {
        zval *from = rq_ring_slot(ring, position), *to = &ring->slots[position & (capacity - 1)];

        run = MIN(ring->tail - position, smaller - (position & (smaller - 1)));
        if (from != to) {
            memcpy(to, from, run * sizeof(zval));
        }
    }
    ring->capacity = capacity;
    ring->shrink_below = capacity > KEPT_CAPACITY ? capacity / 4 : 0;
}

/* Page faults were half the time of filling a large ring. PHP maps such a block by itself, aligned for huge pages. */
static void prefer_huge_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    if (size >= ZEND_MM_CHUNK_SIZE) {
        madvise(block, size, MADV_HUGEPAGE);
    }
#endif
}

void rq_ring_reserve(rq_ring *ring, size_t more)
{
    size_t capacity = MAX(ring->capacity, FIRST_CAPACITY);

    while (capacity - rq_ring_length(ring) < more) {
        capacity *= 2;
    }
    if (capacity != ring->capacity) {
        ring->slots = safe_erealloc(ring->slots, capacity, sizeof(zval), 0);
        prefer_huge_pages(ring->slots, capacity * sizeof(zval));
        rearrange(ring, capacity);
    }
}

void rq_ring_shrink(rq_ring *ring)
{
    size_t capacity = ring->capacity;

    while (capacity > KEPT_CAPACITY && rq_ring_length(ring) < capacity / 4) {
        capacity /= 2;
    }
    if (capacity != ring->capacity) {
        rearrange(ring, capacity);
        ring->slots = erealloc(ring->slots, capacity * sizeof(zval));
    }
}

void rq_ring_unwrap(zval *reference)
{
    zval shared;

    ZVAL_COPY_VALUE(&shared, reference);
    ZVAL_COPY(reference, Z_REFVAL(shared));
    zval_ptr_dtor_nogc(&shared);
}

void rq_ring_remove_at(rq_ring *ring, size_t index, zval *value)
{
    size_t last = rq_ring_length(ring) - 1, end = index < last - index ? 0 : last;
    zval removed = *rq_ring_at(ring, index);

    while (index != end) {
        size_t neighbour = index > end ? index - 1 : index + 1;

        *rq_ring_at(ring, index) = *rq_ring_at(ring, neighbour);
        index = neighbour;
    }
    *rq_ring_at(ring, end) = removed;
    rq_ring_vacate(ring, end == 0 ? ring->head++ : --ring->tail, value);
}

void rq_ring_append_array(rq_ring *ring, HashTable *array)
{
    rq_ring_reserve(ring, zend_hash_num_elements(array));

    rq_ring local = *ring; /* which the compiler can keep in registers */
    zval *value;

    ZEND_HASH_FOREACH_VAL (array, value) {
        zval *slot = rq_ring_slot(&local, local.tail++);

        ZVAL_COPY_DEREF(slot, value);
    }
    ZEND_HASH_FOREACH_END();
    ring->tail = local.tail;
}

void rq_ring_append_ring(rq_ring *ring, const rq_ring *other)
{
    size_t count = rq_ring_length(other);

    rq_ring_reserve(ring, count);
    for (size_t index = 0; index < count; index++) {
        ZVAL_COPY_DEREF(rq_ring_add_last(ring), rq_ring_at(other, index));
    }
}

/* A list of `count` values from `position` on. It shares them with the ring, or else takes them over. */
static zend_always_inline void make_list(const rq_ring ring, size_t position, size_t count, bool share, zval *list)
{
    if (count == 0) {
        ZVAL_EMPTY_ARRAY(list);
        return;
    }
    array_init_size(list, count);
    zend_hash_real_init_packed(Z_ARRVAL_P(list));
    ZEND_HASH_FILL_PACKED(Z_ARRVAL_P(list))
    {
        for (size_t end = position + count; position != end; position++) {
            zval *value = rq_ring_slot(&ring, position);

            if (share) {
                ZVAL_DEREF(value);
                Z_TRY_ADDREF_P(value);
            } else if (UNEXPECTED(Z_ISREF_P(value))) {
                rq_ring_unwrap(value);
            }
            ZEND_HASH_FILL_ADD(value);
        }
    }
    ZEND_HASH_FILL_END();
}

void rq_ring_to_array(const rq_ring *ring, zval *list)
{
    make_list(*ring, ring->head, rq_ring_length(ring), true, list);
}

void rq_ring_take_first(rq_ring *ring, size_t count, zval *list)
{
    count = MIN(count, rq_ring_length(ring));
    make_list(*ring, ring->head, count, false, list);
    ring->head += count;
    rq_ring_shrink(ring);
}

void rq_ring_take_last(rq_ring *ring, size_t count, zval *list)
{
    count = MIN(count, rq_ring_length(ring));
    make_list(*ring, ring->tail - count, count, false, list);
    ring->tail -= count;
    rq_ring_shrink(ring);
}

void rq_ring_clear(rq_ring *ring)
{
    rq_ring old = *ring;

    *ring = (rq_ring){.head = old.tail, .tail = old.tail};
    for (size_t position = old.head; position != old.tail; position++) {
        zval_ptr_dtor(rq_ring_slot(&old, position));
    }
    if (old.slots) {
        efree(old.slots);
    }
}

void rq_ring_get_gc(const rq_ring *ring, zval **table, int *count)
{
    size_t length = rq_ring_length(ring);

    if (length > 0 && rq_ring_at(ring, 0) <= rq_ring_at(ring, length - 1)) {
        *table = rq_ring_at(ring, 0);
        *count = (int)length;
        return;
    }

    /* The slots between the ends of a wrapped ring hold stale copies, which the collector must not see. */
    zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

    for (size_t index = 0; index < length; index++) {
        zend_get_gc_buffer_add_zval(buffer, rq_ring_at(ring, index));
    }
    zend_get_gc_buffer_use(buffer, table, count);
}
