#include "src/worker/pool_child.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/fork.h"

/* A dead process's last renewal may still have been on its way. */
#define LAST_RENEWAL_NS (250 * RQ_MILLISECOND_NS)

static struct {
    _Atomic rq_stage *stage;
    pid_t parent;
    uint64_t generation;
    int64_t began_ns, crash_ns;
} self;

void rq_pool_child_begin(_Atomic rq_stage *stage, pid_t parent, int64_t crash_ns)
{
    self.stage = stage;
    self.parent = parent;
    self.generation = rq_fork_generation();
    self.began_ns = rq_clock_ns();
    self.crash_ns = crash_ns;

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) {
        _exit(0);
    }
}

int64_t rq_pool_child_since_ns(void)
{
    return self.generation == rq_fork_generation() && *self.stage == RQ_STAGE_STARTING ? self.began_ns : rq_clock_ns();
}

bool rq_pool_child_follows_crash(int64_t lease_ms, int64_t now_ns)
{
    return self.generation == rq_fork_generation() && self.crash_ns > 0 &&
           (now_ns - self.crash_ns - LAST_RENEWAL_NS) / RQ_MILLISECOND_NS <= lease_ms;
}

void rq_pool_child_report(rq_stage stage)
{
    if (self.generation == rq_fork_generation()) {
        *self.stage = stage;
    }
}

void rq_pool_child_ignore_dismissal(void)
{
    if (self.generation == rq_fork_generation() &&
        (*self.stage == RQ_STAGE_RESTART || *self.stage == RQ_STAGE_SIGNAL)) {
        sigaction(SIGTERM, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    }
}

bool rq_pool_child_is_parent(pid_t sender)
{
    return self.generation == rq_fork_generation() && sender == self.parent;
}
