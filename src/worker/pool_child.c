#include "src/worker/pool_child.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "src/base/fork.h"

static struct {
    _Atomic rq_stage *stage;
    pid_t parent;
    uint64_t generation;
} self;

void rq_pool_child_begin(_Atomic rq_stage *stage, pid_t parent)
{
    self.stage = stage;
    self.parent = parent;
    self.generation = rq_fork_generation();

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) {
        _exit(0);
    }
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
