#include "src/sqlite/backend.h"

#include <poll.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/sqlite/database.h"
#include "src/sqlite/key.h"

/* A futex cannot be polled together with a descriptor, so a waiter looks at that this often. */
#define CANCEL_CHECK_NS (20 * RQ_MILLISECOND_NS)

#define SCRIPT(title, text)                                                                                            \
    {                                                                                                                  \
        .name = (title), .source = {(text), sizeof(text) - 1 }                                                         \
    }

static const rq_script add_name_script = SCRIPT("add_name", "redis.call('ZADD', KEYS[1], 0, ARGV[1])");
static const rq_script get_names_script = SCRIPT("get_names", "return redis.call('ZRANGE', KEYS[1], 0, -1)");

/* These two answer with the number of a marker, from 1, or with nothing. */
static const rq_script find_marker_script =
    SCRIPT("find_marker", "for i = 1, #KEYS do if redis.call('EXISTS', KEYS[i]) == 1 then return i end end");
static const rq_script take_marker_script =
    SCRIPT("take_marker", "for i = 1, #KEYS do if redis.call('DEL', KEYS[i]) == 1 then return i end end");

typedef struct {
    rq_link base;
    rq_database *database;
    int64_t timeout_ns;
    rq_reply reply; /* of the calls that have none of their own */
} file_link;

static rq_link *open_link(const rq_url *url, rq_link *sibling, rq_error *error)
{
    rq_database *database =
        sibling ? rq_database_share(((file_link *)sibling)->database) : rq_database_acquire(url->path, error);

    if (!database) {
        return NULL;
    }
    file_link *link = rq_memory_zeroed(sizeof *link);
    *link = (file_link){.base = {&rq_sqlite_backend}, .database = database, .timeout_ns = url->timeout_ns};
    return &link->base;
}

static void close_link(rq_link *base)
{
    file_link *link = (file_link *)base;

    rq_database_release(link->database);
    rq_reply_free(&link->reply);
    free(link);
}

static bool run(rq_link *base, const rq_call *call, rq_reply *reply, rq_error *error)
{
    file_link *link = (file_link *)base;

    return rq_database_run(link->database, call, link->timeout_ns, rq_reply_start(reply), error);
}

static void send_call(rq_link *base, const rq_call *call)
{
    rq_error ignored;

    run(base, call, &((file_link *)base)->reply, &ignored);
}

static bool fetch(rq_link *base, const rq_args *args, rq_reply *reply, rq_error *error)
{
    return run(base, &(rq_call){.args = *args, .key_count = 1, .read_only = true}, reply, error);
}

static bool add_name(rq_link *base, rq_bytes key, rq_bytes name, bool durable, rq_error *error)
{
    rq_call call = {.script = &add_name_script, .key_count = 1};

    rq_args_add(&call.args, key);
    rq_args_add(&call.args, name);
    bool done = run(base, &call, &((file_link *)base)->reply, error);
    rq_args_free(&call.args);
    return done;
}

static bool get_names(rq_link *base, rq_bytes key, rq_reply *reply, rq_error *error)
{
    rq_call call = {.script = &get_names_script, .key_count = 1, .read_only = true};

    rq_args_add(&call.args, key);
    bool done = run(base, &call, reply, error);
    rq_args_free(&call.args);
    return done;
}

/* Sets `number` to that of the marker it took, or to 0. It reads first, so that an idle waiter needs no turn. */
static bool take_marker(file_link *link, const rq_args *markers, int64_t *number, rq_error *error)
{
    rq_call find = {&find_marker_script, *markers, rq_args_count(markers), .read_only = true};
    rq_call take = {&take_marker_script, *markers, rq_args_count(markers), .read_only = false};
    bool done = run(&link->base, &find, &link->reply, error) &&
                (rq_reply_peek(&link->reply) == RQ_VALUE_NIL || run(&link->base, &take, &link->reply, error));

    *number = done ? rq_reply_integer(&link->reply) : 0;
    return done;
}

/* Returns whether a marker was rung, rather than the wait being over. */
static bool await_ring(rq_lobby *lobby, const rq_wait *wait, const uint32_t *hashes, unsigned rings)
{
    size_t count = rq_args_count(wait->markers);
    struct pollfd cancel = {.fd = wait->cancel_fd, .events = POLLIN};

    for (int64_t now_ns = rq_clock_ns(); now_ns < wait->until_ns && poll(&cancel, 1, 0) == 0; now_ns = rq_clock_ns()) {
        if (rq_lobby_rings(lobby, hashes, count) != rings) {
            return true;
        }
        if (!rq_lobby_sleep(lobby, hashes, count, rings, RQ_MIN(wait->until_ns, now_ns + CANCEL_CHECK_NS))) {
            break;
        }
    }
    return false;
}

static bool wait_for_marker(rq_link *base, const rq_wait *wait, rq_error *error)
{
    file_link *link = (file_link *)base;
    rq_lobby *lobby = rq_database_lobby(link->database);
    size_t count = rq_args_count(wait->markers);
    uint32_t *hashes = rq_memory_zeroed(count * sizeof *hashes);
    unsigned rings = 0;
    int64_t number = 0;
    bool done = false;

    for (size_t i = 0; i < count; i++) {
        hashes[i] = rq_key_hash(rq_args_at(wait->markers, i));
    }
    do {
        rings = rq_lobby_rings(lobby, hashes, count);
        done = take_marker(link, wait->markers, &number, error);
    } while (done && number == 0 && await_ring(lobby, wait, hashes, rings));
    if (number > 0) {
        wait->taken[number - 1] = true;
    }
    free(hashes);
    return done;
}

const char *rq_sqlite_version(void)
{
    return sqlite3_libversion();
}

const rq_backend rq_sqlite_backend = {
    .open = open_link,
    .close = close_link,
    .run = run,
    .send = send_call,
    .fetch = fetch,
    .add_name = add_name,
    .get_names = get_names,
    .wait = wait_for_marker,
};
