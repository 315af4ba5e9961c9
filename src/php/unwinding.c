#include "src/php/unwinding.h"

#include <Zend/zend_weakrefs.h>

#include "src/php/object.h"

/* RQ_G(unwound) maps each exception, weakly, to an array of Queues by the name of a lease that it dropped. */

static bool is_shutting_down(void)
{
    return EG(flags) & EG_FLAGS_IN_SHUTDOWN;
}

static void undrop(const rq_queue_object *queue, const zend_string *name)
{
    rq_settlement settlement = {0};
    rq_error ignored;

    memcpy(settlement.lease.text, ZSTR_VAL(name), RQ_ID_SIZE);
    rq_step_write(&settlement.steps, &(rq_step){.verb = RQ_VERB_UNDROP});
    rq_exchange_settle(&queue->queue, &settlement, &ignored);
    rq_args_free(&settlement.steps);
}

/* Runs when the exception is freed. For an uncaught one that is just after its fatal error, and before the shutdown. */
static void forget(zval *leases)
{
    zend_string *name;
    zval *queue;

    if (!rq_object_goes_on_purpose() && !is_shutting_down()) {
        ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARRVAL_P(leases), name, queue) {
            ZEND_ASSERT(name);
            undrop(RQ_OBJECT(rq_queue_object, Z_OBJ_P(queue)), name);
        }
        ZEND_HASH_FOREACH_END();
    }
    zval_ptr_dtor(leases);
}

static HashTable *leases_of(zend_object *exception)
{
    zval fresh;

    if (!RQ_G(unwound)) {
        ALLOC_HASHTABLE(RQ_G(unwound));
        zend_hash_init(RQ_G(unwound), 0, NULL, forget, false);
    }
    zval *leases = zend_hash_index_find(RQ_G(unwound), zend_object_to_weakref_key(exception));
    if (!leases) {
        array_init(&fresh);
        leases = zend_weakrefs_hash_add(RQ_G(unwound), exception, &fresh);
    }
    return Z_ARRVAL_P(leases);
}

void rq_unwinding_note(rq_queue_object *queue, const rq_lease *lease)
{
    zval value;

    if (EG(exception) && !rq_exception_is_exit() && !is_shutting_down() && !rq_lease_is_lost(lease)) {
        ZVAL_OBJ_COPY(&value, &queue->std);
        zend_hash_str_update(leases_of(EG(exception)), lease->name.text, RQ_ID_SIZE, &value);
    }
}

void rq_unwinding_end_request(void)
{
    zend_ulong key;

    if (RQ_G(unwound)) {
        ZEND_HASH_FOREACH_NUM_KEY (RQ_G(unwound), key) {
            zend_weakrefs_hash_del(RQ_G(unwound), zend_weakref_key_to_object(key));
        }
        ZEND_HASH_FOREACH_END();
        zend_hash_destroy(RQ_G(unwound));
        FREE_HASHTABLE(RQ_G(unwound));
        RQ_G(unwound) = NULL;
    }
}
