#include "src/worker/timeout.h"

#include <sched.h>
#include <signal.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/base/thread.h"
#include "src/worker/overrun.h"

#define LONG_TASK_NS (600 * RQ_SECOND_NS)
#define PATIENCE_NS (5 * RQ_SECOND_NS)

/* A signal that comes just before a sleep does not end it, so it is sent again until the exception is out. */
#define NUDGE_EVERY_NS (100 * RQ_MILLISECOND_NS)
#define NUDGE_SIGNAL (SIGRTMIN + 6)

enum { LONGEST_PERIOD_MS = 1000 };

static void (*raise_in_php)(const rq_error *);
static void (*next_interrupt)(zend_execute_data *);
static _Thread_local rq_timeout *running;

static void do_nothing(int number)
{
}

/* Makes the engine call interrupt() at its next chance, and ends a system call that would keep it from one. */
static void nudge(rq_timeout *timeout)
{
    atomic_store(&timeout->due, true);
    zend_atomic_bool_store_ex(timeout->vm_interrupt, true);
    sigaction(NUDGE_SIGNAL, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    pthread_kill(timeout->php_thread, NUDGE_SIGNAL);
}

/* With the mutex. Returns when to look again. `patience_ns` is when the handler's time to come out ends. */
static int64_t look(rq_timeout *timeout, int64_t now_ns, int64_t *patience_ns)
{
    int64_t seen_ns = atomic_load(&timeout->started_ns);
    int64_t limit_ms = atomic_load(&timeout->limit_ms);
    int64_t due_ns = imaxabs(seen_ns) + (limit_ms > 0 ? limit_ms * RQ_MILLISECOND_NS : LONG_TASK_NS);

    if (seen_ns == 0 || timeout->logged) {
        return RQ_NEVER;
    }
    if (now_ns < due_ns) {
        return due_ns;
    }
    if (!atomic_compare_exchange_strong(&timeout->started_ns, &seen_ns, -imaxabs(seen_ns))) {
        return now_ns; /* that call has ended */
    }
    if (limit_ms == 0) {
        rq_overrun_log(&timeout->call, "has run for ten minutes, and has no timeout");
        timeout->logged = true;
        return RQ_NEVER;
    }
    if (seen_ns > 0) {
        *patience_ns = now_ns + PATIENCE_NS;
    } else if (now_ns >= *patience_ns) {
        rq_overrun_fail(&timeout->call, limit_ms);
        _exit(RQ_TIMEOUT_EXIT_CODE);
    }
    if (!timeout->thrown) {
        nudge(timeout);
    }
    return now_ns + NUDGE_EVERY_NS;
}

static void *watch(void *argument)
{
    rq_timeout *timeout = argument;
    int64_t patience_ns = RQ_NEVER;

    pthread_mutex_lock(&timeout->mutex);
    while (!timeout->stopping) {
        int64_t now_ns = rq_clock_ns();
        int64_t next_ns = look(timeout, now_ns, &patience_ns);
        struct timespec until = rq_clock_timespec(RQ_MIN(next_ns, now_ns + timeout->period_ms * RQ_MILLISECOND_NS));
        pthread_cond_timedwait(&timeout->changed, &timeout->mutex, &until);
    }
    pthread_mutex_unlock(&timeout->mutex);
    return NULL;
}

/* Waits for the watcher to finish what it has begun, and calls off any more. */
static void stand_down(rq_timeout *timeout, bool thrown)
{
    pthread_mutex_lock(&timeout->mutex);
    atomic_store(&timeout->due, false);
    timeout->thrown = thrown;
    timeout->logged = false;
    pthread_mutex_unlock(&timeout->mutex);
    sched_yield(); /* takes a signal that is on its way, before it can cut something else short */
}

/* While a Worker's own Fiber is suspended, the code that runs is not its handler's. */
static bool is_to_throw(rq_timeout *timeout)
{
    return atomic_load(&timeout->due) && timeout->generation == rq_fork_generation() &&
           (!timeout->fiber || timeout->fiber == EG(active_fiber));
}

static void interrupt(zend_execute_data *frame)
{
    for (rq_timeout *timeout = running; timeout && !EG(exception); timeout = timeout->next) {
        if (is_to_throw(timeout)) {
            rq_error error;
            stand_down(timeout, true);
            rq_overrun_describe(&error, atomic_load(&timeout->limit_ms));
            raise_in_php(&error);
        }
    }
    if (next_interrupt) {
        next_interrupt(frame);
    }
}

void rq_timeout_startup(void (*raise)(const rq_error *))
{
    raise_in_php = raise;
    next_interrupt = zend_interrupt_function;
    zend_interrupt_function = interrupt;
}

void rq_timeout_shutdown(void)
{
    if (zend_interrupt_function == interrupt) {
        zend_interrupt_function = next_interrupt;
    }
}

bool rq_timeout_start(rq_timeout *timeout, rq_error *error)
{
    *timeout = (rq_timeout){.fiber = EG(active_fiber),
                            .period_ms = LONGEST_PERIOD_MS,
                            .vm_interrupt = &EG(vm_interrupt),
                            .php_thread = pthread_self()};
    pthread_mutex_init(&timeout->mutex, NULL);
    rq_thread_init_condition(&timeout->changed);
    if (!rq_thread_start(&timeout->watcher, watch, timeout, error)) {
        return false;
    }
    timeout->generation = rq_fork_generation();
    timeout->next = running;
    running = timeout;
    return true;
}

void rq_timeout_stop(rq_timeout *timeout)
{
    if (timeout->generation == rq_fork_generation()) {
        rq_timeout_leave(timeout);
        pthread_mutex_lock(&timeout->mutex);
        timeout->stopping = true;
        pthread_cond_signal(&timeout->changed);
        pthread_mutex_unlock(&timeout->mutex);
        pthread_join(timeout->watcher, NULL);
        pthread_cond_destroy(&timeout->changed);
        pthread_mutex_destroy(&timeout->mutex);
    }
    for (rq_timeout **link = &running; *link; link = &(*link)->next) {
        if (*link == timeout) {
            *link = timeout->next;
            break;
        }
    }
    timeout->generation = 0;
}

void rq_timeout_look_sooner(rq_timeout *timeout, int64_t limit_ms)
{
    pthread_mutex_lock(&timeout->mutex);
    timeout->period_ms = limit_ms;
    pthread_cond_signal(&timeout->changed);
    pthread_mutex_unlock(&timeout->mutex);
}

void rq_timeout_disarm(rq_timeout *timeout)
{
    if (timeout->generation == rq_fork_generation()) {
        stand_down(timeout, false);
    }
}
