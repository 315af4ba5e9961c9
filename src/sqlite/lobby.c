#include "src/sqlite/lobby.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/memory.h"

/* A writer that is killed in its turn wakes nobody, so those behind it also look this often. */
#define TURN_RECHECK_NS (100 * RQ_MILLISECOND_NS)

static bool futex_wait(atomic_uint *word, unsigned seen, uint32_t bits, int64_t until_ns)
{
    struct timespec until = rq_clock_timespec(until_ns);

    return syscall(SYS_futex, word, FUTEX_WAIT_BITSET, seen, &until, NULL, bits) == 0 || errno != EINTR;
}

static void futex_advance(atomic_uint *word, int waiters, uint32_t bits)
{
    atomic_fetch_add(word, 1);
    syscall(SYS_futex, word, FUTEX_WAKE_BITSET, waiters, NULL, NULL, bits);
}

bool rq_lobby_start(rq_lobby *lobby)
{
    lobby->fd = -1;
    lobby->page = mmap(NULL, sizeof *lobby->page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return lobby->page != MAP_FAILED;
}

void rq_lobby_free(rq_lobby *lobby)
{
    rq_lobby_close(lobby);
    munmap(lobby->page, sizeof *lobby->page);
}

bool rq_lobby_open(rq_lobby *lobby, int fd)
{
    lobby->fd = fd;
    errno = posix_fallocate(fd, 0, sizeof *lobby->page); /* on a full disk, writing to a hole would be SIGBUS */
    return errno == 0 &&
           mmap(lobby->page, sizeof *lobby->page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, fd, 0) != MAP_FAILED;
}

void rq_lobby_close(rq_lobby *lobby)
{
    if (lobby->fd >= 0) {
        close(lobby->fd);
        lobby->fd = -1;
    }
}

bool rq_lobby_take_turn(rq_lobby *lobby, int64_t until_ns)
{
    for (;;) {
        unsigned seen = atomic_load(&lobby->page->turns);
        if (lobby->fd < 0 || flock(lobby->fd, LOCK_EX | LOCK_NB) == 0) {
            return true;
        }
        int64_t now_ns = rq_clock_ns();
        if (now_ns >= until_ns) {
            return false;
        }
        futex_wait(&lobby->page->turns, seen, FUTEX_BITSET_MATCH_ANY, RQ_MIN(until_ns, now_ns + TURN_RECHECK_NS));
    }
}

void rq_lobby_end_turn(rq_lobby *lobby)
{
    if (lobby->fd >= 0) {
        flock(lobby->fd, LOCK_UN);
        futex_advance(&lobby->page->turns, 1, FUTEX_BITSET_MATCH_ANY);
    }
}

static atomic_uint *bell_of(const rq_lobby *lobby, uint32_t marker)
{
    return &lobby->page->bells[marker % RQ_LOBBY_BELLS];
}

/* Tells apart most of the markers that share a bell. */
static uint32_t bit_of(uint32_t marker)
{
    return 1U << (marker / RQ_LOBBY_BELLS % 32);
}

/* Those who wait for one marker sleep on its bell and are woken singly. Those who wait for several share `any_bell`. */
void rq_lobby_ring(rq_lobby *lobby, uint32_t marker)
{
    futex_advance(bell_of(lobby, marker), 1, bit_of(marker));
    futex_advance(&lobby->page->any_bell, INT_MAX, bit_of(marker));
}

unsigned rq_lobby_rings(const rq_lobby *lobby, const uint32_t *markers, size_t count)
{
    unsigned rings = 0;

    for (size_t i = 0; i < count; i++) {
        rings += atomic_load(bell_of(lobby, markers[i]));
    }
    return rings;
}

bool rq_lobby_sleep(rq_lobby *lobby, const uint32_t *markers, size_t count, unsigned rings, int64_t until_ns)
{
    atomic_uint *word = count == 1 ? bell_of(lobby, markers[0]) : &lobby->page->any_bell;
    unsigned seen = atomic_load(word);
    uint32_t bits = 0;

    for (size_t i = 0; i < count; i++) {
        bits |= bit_of(markers[i]);
    }
    return rq_lobby_rings(lobby, markers, count) != rings || futex_wait(word, seen, bits, until_ns);
}
