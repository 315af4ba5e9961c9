#include "src/deque/ring.h"

#include <sys/mman.h>

enum {
    FIRST_CAPACITY = 8,
    KEPT_CAPACITY = 256, /* 4 KB: a ring that keeps emptying and refilling should not keep reallocating */
};

#define BLOCK_SLOTS ((size_t)1 << RQ_RING_BLOCK_BITS)

static size_t count_blocks(size_t capacity)
{
    return (capacity + BLOCK_SLOTS - 1) / BLOCK_SLOTS;
}

/* How many of `count` slots from `position` on lie side by side. */
static size_t count_run(size_t slot_mask, size_t position, size_t count)
{
    return MIN(count, slot_mask + 1 - (position & slot_mask));
}

/* Puts each value where the new capacity wants it. The values fit in the smaller one, so no two runs overlap. */
static void rearrange(rq_ring *ring, size_t capacity)
{
    rq_ring old = *ring;

    ring->capacity = capacity;
    ring->block_mask = count_blocks(capacity) - 1;
    ring->slot_mask = MIN(capacity, BLOCK_SLOTS) - 1;
    ring->shrink_below = capacity > KEPT_CAPACITY ? capacity / 4 : 0;

    for (size_t position = old.head, run; position != old.tail; position += run) {
        zval *from = rq_ring_slot(&old, position), *to = rq_ring_slot(ring, position);

        run = count_run(old.slot_mask & ring->slot_mask, position, old.tail - position);
        if (from != to) {
            memcpy(to, from, run * sizeof(zval));
        }
    }
}

/* PHP maps a full block by itself, aligned as a huge page, which takes one page fault in place of 512. */
static zval *grow_block(zval *block, size_t slots)
{
    block = erealloc(block, slots * sizeof(zval));
#ifdef MADV_HUGEPAGE
    if (slots == BLOCK_SLOTS) {
        madvise(block, slots * sizeof(zval), MADV_HUGEPAGE);
    }
#endif
    return block;
}

static void reserve(rq_ring *ring, size_t more)
{
    size_t capacity = MAX(ring->capacity, FIRST_CAPACITY);

    while (capacity - rq_ring_length(ring) < more) {
        capacity *= 2;
    }
    if (capacity == ring->capacity) {
        return;
    }
    ring->blocks = erealloc(ring->blocks, count_blocks(capacity) * sizeof(zval *));
    for (size_t index = ring->capacity / BLOCK_SLOTS; index < count_blocks(capacity); index++) {
        zval *block = index < count_blocks(ring->capacity) ? ring->blocks[index] : NULL;

        ring->blocks[index] = grow_block(block, MIN(capacity, BLOCK_SLOTS));
    }
    rearrange(ring, capacity);
}

static void free_blocks(zval **blocks, size_t from, size_t to)
{
    while (from < to) {
        efree(blocks[from++]);
    }
}

static void shrink(rq_ring *ring)
{
    size_t old_capacity = ring->capacity, capacity = old_capacity;

    while (capacity > KEPT_CAPACITY && rq_ring_length(ring) < capacity / 4) {
        capacity /= 2;
    }
    if (capacity != old_capacity) {
        rearrange(ring, capacity);
        free_blocks(ring->blocks, count_blocks(capacity), count_blocks(old_capacity));
        ring->blocks[0] = erealloc(ring->blocks[0], (ring->slot_mask + 1) * sizeof(zval));
    }
}

static zend_always_inline void unwrap(zval *value)
{
    if (UNEXPECTED(Z_ISREF_P(value))) {
        zval reference = *value;

        ZVAL_COPY(value, Z_REFVAL(reference));
        zval_ptr_dtor_nogc(&reference);
    }
}

void rq_ring_grow_and_add(rq_ring *ring, const zval *value, bool last)
{
    reserve(ring, 1);
    ZVAL_COPY(rq_ring_slot(ring, last ? ring->tail++ : --ring->head), value);
}

void rq_ring_tidy(rq_ring *ring, zval *removed)
{
    unwrap(removed);
    shrink(ring);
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
    reserve(ring, zend_hash_num_elements(array));

    size_t position = ring->tail;
    zval *value, *slot = NULL, *block_end = NULL;

    ZEND_HASH_FOREACH_VAL (array, value) {
        if (UNEXPECTED(slot == block_end)) {
            slot = rq_ring_slot(ring, position);
            block_end = slot + count_run(ring->slot_mask, position, SIZE_MAX);
            position += block_end - slot;
        }
        ZVAL_COPY_DEREF(slot++, value);
    }
    ZEND_HASH_FOREACH_END();
    ring->tail += zend_hash_num_elements(array);
}

void rq_ring_append_ring(rq_ring *ring, const rq_ring *other)
{
    size_t count = rq_ring_length(other);

    reserve(ring, count);
    for (size_t index = 0; index < count; index++) {
        ZVAL_COPY_DEREF(rq_ring_slot(ring, ring->tail++), rq_ring_at(other, index));
    }
}

/* A list of `count` values from `position` on. It shares them with the ring, or else takes them over. */
static zend_always_inline void make_list(const rq_ring *ring, size_t position, size_t count, bool share, zval *list)
{
    if (count == 0) {
        ZVAL_EMPTY_ARRAY(list);
        return;
    }
    array_init_size(list, count);
    zend_hash_real_init_packed(Z_ARRVAL_P(list));
    ZEND_HASH_FILL_PACKED(Z_ARRVAL_P(list))
    {
        for (size_t run; count > 0; position += run, count -= run) {
            run = count_run(ring->slot_mask, position, count);
            for (zval *slot = rq_ring_slot(ring, position), *end = slot + run; slot != end; slot++) {
                zval value = *slot;

                if (share) {
                    ZVAL_COPY_DEREF(&value, slot);
                } else {
                    unwrap(&value);
                }
                ZEND_HASH_FILL_ADD(&value);
            }
        }
    }
    ZEND_HASH_FILL_END();
}

void rq_ring_to_array(const rq_ring *ring, zval *list)
{
    make_list(ring, ring->head, rq_ring_length(ring), true, list);
}

void rq_ring_take_first(rq_ring *ring, size_t count, zval *list)
{
    count = MIN(count, rq_ring_length(ring));
    make_list(ring, ring->head, count, false, list);
    ring->head += count;
    shrink(ring);
}

void rq_ring_take_last(rq_ring *ring, size_t count, zval *list)
{
    count = MIN(count, rq_ring_length(ring));
    make_list(ring, ring->tail - count, count, false, list);
    ring->tail -= count;
    shrink(ring);
}

void rq_ring_clear(rq_ring *ring)
{
    rq_ring old = *ring;

    *ring = (rq_ring){.head = old.tail, .tail = old.tail};
    for (size_t position = old.head; position != old.tail; position++) {
        zval_ptr_dtor(rq_ring_slot(&old, position));
    }
    if (old.blocks) {
        free_blocks(old.blocks, 0, count_blocks(old.capacity));
        efree(old.blocks);
    }
}

void rq_ring_get_gc(const rq_ring *ring, zval **table, int *count)
{
    zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

    for (size_t index = 0; index < rq_ring_length(ring); index++) {
        zend_get_gc_buffer_add_zval(buffer, rq_ring_at(ring, index));
    }
    zend_get_gc_buffer_use(buffer, table, count);
}
