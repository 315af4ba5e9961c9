#include "src/worker/signals.h"

#include <php.h>

#include <fcntl.h>
#include <signal.h>

#include "src/base/fork.h"
#include "src/base/memory.h"
#include "src/base/thread.h"
#include "src/worker/pool_child.h"
#include "src/worker/spawners.h"

static const int STOP_SIGNALS[] = {SIGTERM, SIGINT};

atomic_int rq_signals_count;

/* Signals are the process's, so under ZTS the first thread to run a Worker has them, and the others follow its count.
 */
static struct {
    atomic_bool owned;
    int pipe[2];
    struct sigaction previous[RQ_COUNT(STOP_SIGNALS)];
    sigset_t blocked;
    int blocked_signal; /* one of those, or 0 if there is none and so no thread */
    pthread_t thread;
    atomic_bool stopping;
    atomic_bool asked; /* by someone other than this process's Pool */
    rq_fork_watcher watcher;
} state;

static _Thread_local int depth;

static size_t index_of(int number)
{
    return number == SIGTERM ? 0 : 1;
}

/* Safe inside a signal handler. A Pool passes on a signal that its whole group may have had, so that is no second. */
static void count_signal(int number, pid_t sender)
{
    if (rq_pool_child_is_parent(sender) || !atomic_exchange(&state.asked, true)) {
        if (atomic_fetch_add(&rq_signals_count, 1) == 0) {
            (void)!write(state.pipe[1], "", 1);
        }
        return;
    }
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    (void)raise(number);
}

void rq_signals_pass_on(const struct sigaction *previous, int number, siginfo_t *info, void *context)
{
    if (previous->sa_flags & SA_SIGINFO) {
        previous->sa_sigaction(number, info, context);
    } else if (previous->sa_handler != SIG_DFL && previous->sa_handler != SIG_IGN) {
        previous->sa_handler(number);
    }
}

static void handle(int number, siginfo_t *info, void *context)
{
    int saved_errno = errno;

    count_signal(number, info->si_pid);
    /* A blocked one came while a program was being started, and the script has no handler for it. */
    if (!sigismember(&state.blocked, number)) {
        rq_signals_pass_on(&state.previous[index_of(number)], number, info, context);
    }
    errno = saved_errno;
}

static void *take_signals(void *unused)
{
    siginfo_t info;

    while (!atomic_load(&state.stopping)) {
        if (sigwaitinfo(&state.blocked, &info) > 0 && !atomic_load(&state.stopping)) {
            count_signal(info.si_signo, info.si_pid);
        }
    }
    return NULL;
}

bool rq_signals_has_own_handler(int number)
{
    struct sigaction action = {0};

    zend_sigaction(number, NULL, &action); /* what PHP's own handler would pass it on to */
    return action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
}

static void restore(void)
{
    for (size_t i = 0; i < RQ_COUNT(STOP_SIGNALS); i++) {
        struct sigaction current;
        if (sigaction(STOP_SIGNALS[i], NULL, &current) == 0 && current.sa_sigaction == handle) {
            sigaction(STOP_SIGNALS[i], &state.previous[i], NULL);
        }
    }
    rq_spawners_restore();
    close(state.pipe[0]);
    close(state.pipe[1]);
    depth = 0;
    atomic_store(&rq_signals_count, 0);
    atomic_store(&state.asked, false);
    atomic_store(&state.owned, false);
}

static void restore_in_child(rq_fork_watcher *watcher)
{
    if (depth > 0) {
        restore();
        pthread_sigmask(SIG_UNBLOCK, &state.blocked, NULL);
    }
}

static void install(void)
{
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigset_t before;

    pthread_sigmask(SIG_BLOCK, NULL, &before);
    sigfillset(&action.sa_mask);
    sigemptyset(&state.blocked);
    state.blocked_signal = 0;
    for (size_t i = 0; i < RQ_COUNT(STOP_SIGNALS); i++) {
        if (!rq_signals_has_own_handler(STOP_SIGNALS[i]) && !sigismember(&before, STOP_SIGNALS[i])) {
            state.blocked_signal = STOP_SIGNALS[i];
            sigaddset(&state.blocked, STOP_SIGNALS[i]);
        }
        sigaction(STOP_SIGNALS[i], &action, &state.previous[i]);
    }
    pthread_sigmask(SIG_BLOCK, &state.blocked, NULL);
    rq_spawners_unblock(&state.blocked);
}

bool rq_signals_start(rq_error *error)
{
    if (depth > 0 || atomic_exchange(&state.owned, true)) {
        depth += depth > 0;
        return true;
    }
    if (pipe2(state.pipe, O_CLOEXEC) != 0) {
        atomic_store(&state.owned, false);
        return rq_error_set(error, RQ_ERROR_SYSTEM, "Cannot make a pipe: %s", strerror(errno));
    }
    depth = 1;
    install();
    state.watcher.in_child = restore_in_child;
    rq_fork_watch(&state.watcher);
    atomic_store(&state.stopping, false);
    if (state.blocked_signal && !rq_thread_start(&state.thread, take_signals, NULL, error)) {
        state.blocked_signal = 0;
        rq_signals_reset();
        return false;
    }
    return true;
}

void rq_signals_reset(void)
{
    if (depth == 0) {
        return;
    }
    if (state.blocked_signal) {
        atomic_store(&state.stopping, true);
        pthread_kill(state.thread, state.blocked_signal);
        pthread_join(state.thread, NULL);
    }
    rq_fork_unwatch(&state.watcher);
    restore();
    rq_pool_child_ignore_dismissal();
    pthread_sigmask(SIG_UNBLOCK, &state.blocked, NULL);
}

void rq_signals_stop(void)
{
    if (depth > 1) {
        depth--;
    } else {
        rq_signals_reset();
    }
}

int rq_signals_descriptor(void)
{
    return depth > 0 ? state.pipe[0] : -1;
}
