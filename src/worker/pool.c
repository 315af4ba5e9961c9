#include "src/worker/pool.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/worker/pool_signals.h"
#include "src/worker/timeout.h"

#define FIRST_DELAY_NS (100 * RQ_MILLISECOND_NS)
#define LONGEST_DELAY_NS (10 * RQ_SECOND_NS)

/* A Worker that dies is most often killed by one task, for which the others should not wait long. */
#define LONGEST_DELAY_AFTER_WORK_NS RQ_SECOND_NS

#define LOOK_EVERY_NS RQ_SECOND_NS

/* The place of one child, and of those that replace it. */
typedef struct rq_pool_place {
    pid_t pid;        /* or 0 */
    int64_t start_ns; /* when it started, or when the next may; RQ_NEVER if none is to */
    int64_t delay_ns; /* before its start, if the one before it failed */
    bool dismissed, heard, killed;
} place;

__attribute__((format(printf, 4, 5))) static void describe(rq_pool_event *event, const char *name, pid_t pid,
                                                           const char *format, ...)
{
    va_list arguments;

    event->name = name;
    event->pid = pid;
    va_start(arguments, format);
    vsnprintf(event->message, sizeof event->message, format, arguments);
    va_end(arguments);
}

bool rq_pool_open(rq_pool *pool, rq_error *error)
{
    void *shared =
        mmap(NULL, pool->size * sizeof *pool->stages, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    if (shared == MAP_FAILED) {
        return rq_error_set(error, RQ_ERROR_SYSTEM, "Cannot map memory for a Pool: %s", strerror(errno));
    }
    *pool = (rq_pool){pool->size, pool->grace_ns, pool->restarts, .stages = shared, .kill_ns = RQ_NEVER};
    pool->places = rq_memory_zeroed(pool->size * sizeof *pool->places);
    rq_pool_signals_start();
    return true;
}

static void dismiss_all(rq_pool *pool)
{
    for (place *child = pool->places; child < pool->places + pool->size; child++) {
        if (child->pid && !child->dismissed) {
            child->dismissed = true;
            child->heard = pool->stages[child - pool->places] != RQ_STAGE_STARTING;
            kill(child->pid, SIGTERM);
        }
    }
}

void rq_pool_stop(rq_pool *pool)
{
    pool->stopping = true;
    if (pool->grace_ns != RQ_NEVER) {
        pool->kill_ns = RQ_MIN(pool->kill_ns, rq_clock_ns() + pool->grace_ns);
    }
    dismiss_all(pool);
}

static int64_t back_off(place *child, int64_t longest_ns)
{
    child->delay_ns = RQ_CLAMP(2 * child->delay_ns, FIRST_DELAY_NS, longest_ns);
    child->start_ns = rq_clock_ns() + child->delay_ns;
    return child->delay_ns;
}

static rq_pool_step start(rq_pool *pool, place *child, rq_pool_event *event)
{
    _Atomic rq_stage *stage = &pool->stages[child - pool->places];
    pid_t parent = getpid();

    *stage = RQ_STAGE_STARTING;
    pid_t pid = rq_pool_signals_fork();
    if (pid == 0) {
        rq_pool_child_begin(stage, parent, pool->crash_ns);
        return RQ_POOL_IN_CHILD;
    }
    if (pid < 0) {
        describe(event, "unstarted", parent, "no process can be started: %s", strerror(errno));
        back_off(child, LONGEST_DELAY_NS);
        return RQ_POOL_TROUBLE;
    }
    *child = (place){pid, rq_clock_ns(), .delay_ns = child->delay_ns};
    describe(event, "started", pid, "process %d started", pid);
    return RQ_POOL_NEWS;
}

static void describe_failure(rq_pool_event *event, pid_t pid, int status, bool worked, int64_t delay_ns)
{
    char next[48] = "";
    const char *detail = worked ? "" : " before it took any work";

    if (WIFEXITED(status) && WEXITSTATUS(status) == RQ_TIMEOUT_EXIT_CODE && worked) {
        detail = ", stuck in a task past its timeout";
    }
    if (delay_ns > 0) {
        snprintf(next, sizeof next, "; the next starts in %.1F s", (double)delay_ns / RQ_SECOND_NS);
    }
    describe(event, worked ? "crashed" : "unstarted", pid, "process %d %s %d%s%s", pid,
             WIFSIGNALED(status) ? "was ended by signal" : "exited with",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), detail, next);
}

/* Decides when the place of a child that has ended is filled again. */
static rq_pool_step bury(rq_pool *pool, place *child, int status, rq_pool_event *event)
{
    static const char *const ENDS[] = {
        [RQ_STAGE_STARTING] = "exited",
        [RQ_STAGE_WORKING] = "exited",
        [RQ_STAGE_EMPTY] = "found no more work",
        [RQ_STAGE_LIMIT] = "reached a limit",
        [RQ_STAGE_RESTART] = "was told to restart",
        [RQ_STAGE_STOPPED] = "stopped itself",
        [RQ_STAGE_SIGNAL] = "stopped",
    };
    rq_stage stage = pool->stages[child - pool->places];
    pid_t pid = child->pid;
    bool obeyed = child->dismissed && WIFSIGNALED(status) && (child->killed || stage != RQ_STAGE_WORKING);
    /* die("message") exits with 0, but a pool that restarts is one for Workers. */
    bool gave_up = pool->restarts && stage == RQ_STAGE_STARTING && !child->dismissed;
    bool failed = (status != 0 || gave_up) && !obeyed;
    int64_t life_ns = rq_clock_ns() - child->start_ns;
    int64_t longest_ns = stage == RQ_STAGE_STARTING ? LONGEST_DELAY_NS : LONGEST_DELAY_AFTER_WORK_NS;

    child->pid = 0;
    if (stage == RQ_STAGE_WORKING || (status != 0 && stage != RQ_STAGE_STARTING)) {
        pool->crash_ns = rq_clock_ns();
    }
    pool->restart_asked |= stage == RQ_STAGE_RESTART && !child->dismissed;
    if (pool->stopping || stage == RQ_STAGE_EMPTY) {
        *child = (place){.start_ns = RQ_NEVER};
    } else if (child->dismissed || stage > RQ_STAGE_WORKING || life_ns > (failed ? longest_ns : RQ_SECOND_NS)) {
        *child = (place){0};
    } else {
        back_off(child, longest_ns);
    }
    if (failed) {
        describe_failure(event, pid, status, stage != RQ_STAGE_STARTING, child->delay_ns);
        return RQ_POOL_TROUBLE;
    }
    describe(event, "ended", pid, "process %d %s", pid, ENDS[stage]);
    return RQ_POOL_NEWS;
}

static rq_pool_step tend(rq_pool *pool, place *child, rq_pool_event *event)
{
    int status = 0;

    if (waitpid(child->pid, &status, WNOHANG) != 0) {
        return bury(pool, child, status, event);
    }
    if (!child->killed && rq_clock_ns() >= pool->kill_ns) {
        child->killed = true;
        kill(child->pid, SIGKILL);
        describe(event, "killed", child->pid, "process %d did not finish in time, and was killed", child->pid);
        return RQ_POOL_TROUBLE;
    }
    /* A handler of the program's own may have swallowed a signal that came before its Worker ran. */
    if (child->dismissed && !child->heard && pool->stages[child - pool->places] == RQ_STAGE_WORKING) {
        child->heard = true;
        kill(child->pid, SIGTERM);
    }
    return RQ_POOL_NOTHING;
}

/* A restart has no grace: nothing is waiting for it, and a kill would make a task run twice. */
static bool heed_requests(rq_pool *pool, rq_pool_event *event)
{
    if (pool->signals_seen < rq_pool_signals_count()) {
        bool again = pool->signals_seen++ > 0;
        pool->kill_ns = again ? 0 : pool->kill_ns;
        rq_pool_stop(pool);
        describe(event, "stopping", getpid(), again ? "a second signal has come" : "letting tasks finish");
        return true;
    }
    if (pool->restart_asked && !pool->stopping) {
        pool->restart_asked = false;
        pool->stopping = !pool->restarts;
        dismiss_all(pool);
        describe(event, pool->restarts ? "restarting" : "stopping", getpid(), "letting tasks finish");
        return true;
    }
    return false;
}

rq_pool_step rq_pool_advance(rq_pool *pool, rq_pool_event *event)
{
    int64_t now_ns = rq_clock_ns();
    int64_t wake_ns = RQ_NEVER;

    if (heed_requests(pool, event)) {
        return RQ_POOL_NEWS;
    }
    for (place *child = pool->places; child < pool->places + pool->size; child++) {
        if (child->pid) {
            rq_pool_step step = tend(pool, child, event);
            if (step != RQ_POOL_NOTHING) {
                return step;
            }
            wake_ns = RQ_MIN(wake_ns, RQ_MIN(now_ns + LOOK_EVERY_NS, child->killed ? RQ_NEVER : pool->kill_ns));
        } else if (!pool->stopping && child->start_ns <= now_ns) {
            return start(pool, child, event);
        } else if (!pool->stopping) {
            wake_ns = RQ_MIN(wake_ns, child->start_ns);
        }
    }
    if (wake_ns == RQ_NEVER) {
        return RQ_POOL_DONE;
    }
    rq_pool_signals_wait(wake_ns);
    return RQ_POOL_NOTHING;
}

void rq_pool_leave(rq_pool *pool)
{
    free(pool->places);
    pool->places = NULL;
}

void rq_pool_close(rq_pool *pool)
{
    dismiss_all(pool);
    rq_pool_signals_stop();
    munmap((void *)pool->stages, pool->size * sizeof *pool->stages);
    rq_pool_leave(pool);
}
