#ifndef RQ_SQLITE_LOBBY_H
#define RQ_SQLITE_LOBBY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RQ_LOBBY_BELLS = 1022 };

/* Counters to sleep on. Only their changes mean anything, so no crash can leave them wrong. */
typedef struct {
    atomic_uint turns;
    atomic_uint any_bell;
    atomic_uint bells[RQ_LOBBY_BELLS];
} rq_lobby_page;

/*
 * Where the processes that share a file wait: for their turn to write, and for markers. SQLite alone would have them
 * sleep and retry, which starves some writers for seconds. Its own locks still guard the data.
 */
typedef struct {
    rq_lobby_page *page; /* owned; keeps its address, so that a thread may wait while another opens or closes */
    int fd;              /* of the side file, whose flock() is the turn; or -1 */
} rq_lobby;

/* A new lobby is private to the process. False, with errno, if there is no memory to map. */
bool rq_lobby_start(rq_lobby *lobby);
void rq_lobby_free(rq_lobby *lobby);

/* Shares it through a file, whose descriptor it then owns even if this fails, with errno. */
bool rq_lobby_open(rq_lobby *lobby, int fd);
void rq_lobby_close(rq_lobby *lobby);

/* False if the time came first. */
bool rq_lobby_take_turn(rq_lobby *lobby, int64_t until_ns);
void rq_lobby_end_turn(rq_lobby *lobby);

/* Wakes a waiter for the marker whose name has this hash. */
void rq_lobby_ring(rq_lobby *lobby, uint32_t marker);

/* A number that changes whenever one of the markers is rung, and seldom otherwise. */
unsigned rq_lobby_rings(const rq_lobby *lobby, const uint32_t *markers, size_t count);

/* Sleeps while rq_lobby_rings() is `rings`, until the time at most. False if a signal ended it. */
bool rq_lobby_sleep(rq_lobby *lobby, const uint32_t *markers, size_t count, unsigned rings, int64_t until_ns);

#endif
