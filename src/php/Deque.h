#ifndef RQ_PHP_DEQUE_H
#define RQ_PHP_DEQUE_H

#include "src/php/module.h"

#include "src/deque/ring.h"

typedef struct {
    rq_ring ring;
    struct rq_deque_cursor *cursors; /* of the iterators now alive, which unlink themselves */
    zend_object std;
} rq_deque;

void rq_deque_register(void);

/* deque_offsets.c: the handlers behind $deque[$offset]. */
void rq_deque_offsets_install(zend_object_handlers *handlers);

/* DequeIterator.c */
void rq_deque_iterator_register(void);
zend_object_iterator *rq_deque_iterator_open(zend_class_entry *class, zval *object, int by_reference);
void rq_deque_iterator_create(zval *deque, zval *iterator);

/* Keeps each iterator's place after the value at `index` was removed, when the ring began at `old_head`. */
void rq_deque_iterator_close_gap(const rq_deque *deque, size_t old_head, size_t index);

/* The same after values were removed from the back. */
void rq_deque_iterator_follow_back(const rq_deque *deque);

#endif
