#include "src/worker/pool_signals.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/worker/signals.h"

static struct {
    int number;
    bool passed_on;
    struct sigaction previous;
} taken[] = {{.number = SIGTERM}, {.number = SIGINT}, {.number = SIGCHLD}};

static atomic_int stops;
static atomic_bool arrived;

static void handle(int number, siginfo_t *info, void *context)
{
    int saved_errno = errno;

    stops += number != SIGCHLD;
    arrived = true;
    for (size_t i = 0; i < RQ_COUNT(taken); i++) {
        if (taken[i].number == number && taken[i].passed_on) {
            rq_signals_pass_on(&taken[i].previous, number, info, context);
        }
    }
    errno = saved_errno;
}

void rq_pool_signals_start(void)
{
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_RESTART};

    stops = 0;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < RQ_COUNT(taken); i++) {
        /* A handler for SIGCHLD would reap the pool's children. */
        taken[i].passed_on = taken[i].number != SIGCHLD && rq_signals_has_own_handler(taken[i].number);
        sigaction(taken[i].number, &action, &taken[i].previous);
    }
}

void rq_pool_signals_stop(void)
{
    for (size_t i = 0; i < RQ_COUNT(taken); i++) {
        sigaction(taken[i].number, &taken[i].previous, NULL);
    }
}

int rq_pool_signals_count(void)
{
    return stops;
}

static sigset_t block_all(void)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

void rq_pool_signals_wait(int64_t until_ns)
{
    sigset_t before = block_all();
    struct timespec span = rq_clock_timespec(RQ_MAX(until_ns - rq_clock_ns(), 0));

    if (!arrived) {
        ppoll(NULL, 0, &span, &before);
    }
    arrived = false;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

pid_t rq_pool_signals_fork(void)
{
    sigset_t before = block_all();
    pid_t pid = fork();

    if (pid == 0) {
        rq_pool_signals_stop();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pid;
}
