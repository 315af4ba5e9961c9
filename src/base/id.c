#include "src/base/id.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "src/base/fork.h"

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
enum { BASE = sizeof DIGITS - 1 };

/* A counter in base 62 that starts at a random one of its 2^95 values, anew in each thread and forked child. */
static _Thread_local struct {
    uint64_t generation;
    unsigned char places[RQ_ID_SIZE];
    rq_id id;
    char process[96];
} own;

static void start(void)
{
    char host[65] = "";

    if (getentropy(own.places, sizeof own.places) != 0) {
        perror("rq: getentropy");
        abort();
    }
    for (int i = 0; i < RQ_ID_SIZE; i++) {
        own.places[i] %= BASE;
        own.id.text[i] = DIGITS[own.places[i]];
    }
    gethostname(host, sizeof host - 1);
    (void)snprintf(own.process, sizeof own.process, "%s:%d", host, (int)getpid());
    own.generation = rq_fork_generation();
}

rq_id rq_id_next(void)
{
    if (own.generation != rq_fork_generation()) {
        start();
    }
    for (int i = RQ_ID_SIZE - 1; i >= 0; i--) {
        own.places[i] = (own.places[i] + 1) % BASE;
        own.id.text[i] = DIGITS[own.places[i]];
        if (own.places[i] != 0) {
            break;
        }
    }
    return own.id;
}

const char *rq_id_of_process(void)
{
    if (own.generation != rq_fork_generation()) {
        start();
    }
    return own.process;
}
