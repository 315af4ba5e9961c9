#include "src/lease/keeper.h"

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/base/memory.h"
#include "src/base/thread.h"

enum { MOST_THREADS = 64 };

struct rq_keeper {
    rq_fork_watcher watcher;
    rq_store *store;
    rq_store *own_store; /* NULL until the thread starts */
    pthread_t thread;
    rq_keeper *colleague; /* owned; see choose() */

    pthread_mutex_t mutex; /* guards all below, and each duty's place and time; never held during I/O */
    pthread_cond_t changed;
    rq_duty *duties;
    int64_t wake_ns; /* stays when its duty goes, so that a stream of short duties wakes the thread rarely */
    bool tending, stopping;
};

void rq_duty_release(rq_duty *duty)
{
    if (atomic_fetch_sub(&duty->references, 1) == 1) {
        duty->destroy(duty);
    }
}

/* Entered and left with the mutex. */
static void tend_earliest(rq_keeper *keeper)
{
    rq_duty *earliest = keeper->duties;

    for (rq_duty *duty = keeper->duties; duty; duty = duty->next) {
        if (duty->due_ns <= earliest->due_ns) {
            earliest = duty;
        }
    }
    keeper->wake_ns = earliest ? earliest->due_ns : RQ_NEVER;
    if (!earliest || keeper->wake_ns > rq_clock_ns()) {
        return;
    }
    atomic_fetch_add(&earliest->references, 1);
    keeper->tending = true;
    pthread_mutex_unlock(&keeper->mutex);
    int64_t due_ns = earliest->tend(earliest, keeper->own_store);
    pthread_mutex_lock(&keeper->mutex);
    keeper->tending = false;
    earliest->due_ns = due_ns;
    rq_duty_release(earliest);
}

static void *keep(void *argument)
{
    rq_keeper *keeper = argument;

    pthread_mutex_lock(&keeper->mutex);
    while (!keeper->stopping) {
        if (keeper->wake_ns <= rq_clock_ns()) {
            tend_earliest(keeper);
        } else {
            struct timespec until = rq_clock_timespec(keeper->wake_ns);
            pthread_cond_timedwait(&keeper->changed, &keeper->mutex, &until);
        }
    }
    pthread_mutex_unlock(&keeper->mutex);
    return NULL;
}

/* In a child the thread is gone, perhaps in mid-step, so its store and its references are left as they lie. */
static void reset(rq_fork_watcher *watcher)
{
    rq_keeper *keeper = (rq_keeper *)watcher;

    for (rq_duty *duty = keeper->duties; duty; duty = duty->next) {
        duty->keeper = NULL;
    }
    keeper->duties = NULL;
    keeper->own_store = NULL;
    keeper->tending = false;
    keeper->wake_ns = RQ_NEVER;
    pthread_mutex_init(&keeper->mutex, NULL);
    rq_thread_init_condition(&keeper->changed);
}

rq_keeper *rq_keeper_create(rq_store *store)
{
    rq_keeper *keeper = rq_memory_zeroed(sizeof *keeper);

    keeper->store = store;
    keeper->watcher.in_child = reset;
    reset(&keeper->watcher);
    rq_fork_watch(&keeper->watcher);
    return keeper;
}

void rq_keeper_free(rq_keeper *keeper)
{
    rq_keeper_remove_all(keeper);
    if (keeper->colleague) {
        rq_keeper_free(keeper->colleague);
    }
    if (keeper->own_store) {
        pthread_mutex_lock(&keeper->mutex);
        keeper->stopping = true;
        pthread_cond_signal(&keeper->changed);
        pthread_mutex_unlock(&keeper->mutex);
        pthread_join(keeper->thread, NULL);
        rq_store_close(keeper->own_store);
    }
    rq_fork_unwatch(&keeper->watcher);
    pthread_cond_destroy(&keeper->changed);
    pthread_mutex_destroy(&keeper->mutex);
    free(keeper);
}

static bool start(rq_keeper *keeper, rq_error *error)
{
    keeper->own_store = rq_store_open_sibling(keeper->store, error);
    if (keeper->own_store && !rq_thread_start(&keeper->thread, keep, keeper, error)) {
        rq_store_close(keeper->own_store);
        keeper->own_store = NULL;
    }
    return keeper->own_store != NULL;
}

static bool is_free(rq_keeper *keeper)
{
    pthread_mutex_lock(&keeper->mutex);
    bool unused = !keeper->duties && !keeper->tending;
    pthread_mutex_unlock(&keeper->mutex);
    return unused;
}

/*
 * A thread that waits for one silent node of a Cluster would let all that it holds on the others run out. So there the
 * duties of a thread are all in one slot, and there are as many threads as slots have been in use at once.
 */
static rq_keeper *choose(rq_keeper *keeper, const rq_duty *duty)
{
    rq_keeper *unused = NULL;

    for (int threads = 1;; threads++, keeper = keeper->colleague) {
        if (keeper->duties && strcmp(keeper->duties->base, duty->base) == 0) {
            return keeper;
        }
        if (!unused && (threads == MOST_THREADS || is_free(keeper))) {
            unused = keeper;
        }
        if (!keeper->colleague) {
            return unused ? unused : (keeper->colleague = rq_keeper_create(keeper->store));
        }
    }
}

bool rq_keeper_add(rq_keeper *keeper, rq_duty *duty, int64_t due_ns, rq_error *error)
{
    keeper = keeper->store->url->kind == RQ_URL_CLUSTER ? choose(keeper, duty) : keeper;
    if (!keeper->own_store && !start(keeper, error)) {
        return false;
    }
    atomic_fetch_add(&duty->references, 1);
    pthread_mutex_lock(&keeper->mutex);
    duty->keeper = keeper;
    duty->due_ns = due_ns;
    duty->next = keeper->duties;
    duty->link = &keeper->duties;
    if (duty->next) {
        duty->next->link = &duty->next;
    }
    keeper->duties = duty;
    if (due_ns < keeper->wake_ns) {
        keeper->wake_ns = due_ns;
        pthread_cond_signal(&keeper->changed);
    }
    pthread_mutex_unlock(&keeper->mutex);
    return true;
}

void rq_keeper_remove(rq_duty *duty)
{
    rq_keeper *keeper = duty->keeper;

    if (!keeper) {
        return;
    }
    pthread_mutex_lock(&keeper->mutex);
    *duty->link = duty->next;
    if (duty->next) {
        duty->next->link = duty->link;
    }
    duty->keeper = NULL;
    pthread_mutex_unlock(&keeper->mutex);
    rq_duty_release(duty);
}

void rq_keeper_remove_all(rq_keeper *keeper)
{
    for (; keeper; keeper = keeper->colleague) {
        while (keeper->duties) {
            rq_keeper_remove(keeper->duties);
        }
    }
}
