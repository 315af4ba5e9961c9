#include "src/redis/guide.h"

#include <stdio.h>

#include "src/base/memory.h"
#include "src/redis/login.h"
#include "src/redis/refusal.h"

/* How long a server gets at first, so that a silent one does not hold up those that would answer. */
#define SHORT_PATIENCE_NS (300 * RQ_MILLISECOND_NS)

/* Long enough for the questions that follow a failover. */
#define SUSPICION_NS RQ_SECOND_NS

typedef struct question {
    const rq_url *url;
    const rq_slots *known; /* or NULL */
    void *answer;
    bool (*ask)(const struct question *question, rq_connection *connection, const rq_address *address, rq_error *error);
} question;

static bool ask_for_primary(const question *question, rq_connection *connection, const rq_address *address,
                            rq_error *error)
{
    const char *words[] = {"SENTINEL", "get-master-addr-by-name", question->url->service};
    rq_reply reply = {0};
    bool found = rq_login_ask(connection, RQ_COUNT(words), words, rq_reply_start(&reply), error);
    rq_bytes host = rq_reply_bytes(&reply);
    int64_t port = rq_reply_integer(&reply);

    if (found && rq_refusal_of(connection) != RQ_REFUSAL_NONE) {
        rq_refusal_explain(connection, error);
        found = rq_error_set(error, RQ_ERROR_SERVER, "%s. Is it a sentinel?", error->message);
    } else if (found && !rq_address_is_valid(host, port)) {
        found = rq_error_set(error, RQ_ERROR_SERVER, "The sentinel at %s knows no service named \"%s\"",
                             connection->peer, question->url->service);
    } else if (found) {
        rq_address_set(question->answer, host, (int)port);
    }
    rq_reply_free(&reply);
    return found;
}

static bool ask_for_slots(const question *question, rq_connection *connection, const rq_address *address,
                          rq_error *error)
{
    rq_slots_builder builder = {0};
    rq_sink *sink = rq_slots_start(&builder, address->host);
    bool found = rq_login_ask(connection, 2, (const char *[]){"CLUSTER", "SLOTS"}, sink, error);

    if (found && strstr(connection->reader.refusal, "cluster support disabled")) {
        found = rq_error_set(error, RQ_ERROR_SERVER, "Redis at %s is not a Cluster node: use redis:// or rediss://",
                             connection->peer);
    } else if (found && rq_refusal_of(connection) != RQ_REFUSAL_NONE) {
        rq_slots_guess(&builder.slots, address); /* it is denied: the redirects will tell */
    } else if (found && builder.slots.address_count == 0) {
        found = rq_error_set(error, RQ_ERROR_CONNECTION, "Redis at %s knows of no Cluster slots", connection->peer);
    }
    if (found) {
        rq_slots_free(question->answer);
        *(rq_slots *)question->answer = builder.slots;
    } else {
        rq_slots_free(&builder.slots);
    }
    return found;
}

static size_t count_servers(const question *question)
{
    return question->url->address_count + (question->known ? question->known->address_count : 0);
}

static const rq_address *server_in_turn(const rq_guide *guide, const question *question)
{
    const rq_url *url = question->url;
    size_t index = guide->turn % RQ_MAX(count_servers(question), 1);

    return question->known && index >= url->address_count ? &question->known->addresses[index - url->address_count]
                                                          : &url->addresses[index];
}

/* If there is no other server, the turn comes round to the suspect again. */
static void pass_over_suspect(rq_guide *guide, const question *question)
{
    size_t left = rq_clock_ns() < guide->suspect_until_ns ? count_servers(question) : 0;

    for (; left > 0 && rq_address_prints_as(server_in_turn(guide, question), guide->suspect); left--) {
        rq_guide_move_on(guide);
    }
}

static bool reach(rq_connection *connection, const rq_url *url, const rq_address *address, int64_t patience_ns,
                  rq_error *error)
{
    bool is_open = rq_connection_is_idle(connection);

    if (!is_open && !rq_connection_dial(connection, url, address, patience_ns, error)) {
        return false;
    }
    connection->timeout_ns = patience_ns;
    return is_open ||
           (url->kind == RQ_URL_SENTINEL ? rq_login(connection, url->sentinel_user, url->sentinel_password, 0, error)
                                         : rq_login(connection, url->user, url->password, 0, error));
}

static bool ask_server(rq_guide *guide, const question *question, int64_t patience_ns, rq_error *error)
{
    const rq_address *address = server_in_turn(guide, question);

    if (reach(&guide->connection, question->url, address, patience_ns, error) &&
        question->ask(question, &guide->connection, address, error)) {
        return true;
    }
    guide->suspect_until_ns = 0; /* this one is no better, and the suspect may be the only one alive */
    rq_guide_move_on(guide);
    return false;
}

static bool consult(rq_guide *guide, const question *question, rq_guide_effort effort, rq_error *error)
{
    int64_t timeout_ns = question->url->timeout_ns;
    int64_t deadline_ns = rq_clock_ns() + timeout_ns;
    size_t count = count_servers(question);
    size_t tries = effort == RQ_GUIDE_GLANCE ? 1 : 2 * count;
    rq_error failure;

    pass_over_suspect(guide, question);
    for (size_t i = 0; i < tries && (i < question->url->address_count || rq_clock_ns() < deadline_ns); i++) {
        int64_t share_ns = i < count ? 0 : (deadline_ns - rq_clock_ns()) / (int64_t)(tries - i);
        int64_t patience_ns = RQ_MIN(RQ_MAX(share_ns, SHORT_PATIENCE_NS), timeout_ns);

        if (ask_server(guide, question, patience_ns, &failure)) {
            return true;
        }
        if (i == 0 || error->code == RQ_ERROR_CONNECTION) { /* a wrong password says more than a server that is down */
            *error = failure;
        }
    }
    return false;
}

bool rq_guide_find_primary(rq_guide *guide, const rq_url *url, rq_guide_effort effort, rq_address *primary,
                           rq_error *error)
{
    if (consult(guide, &(question){url, NULL, primary, ask_for_primary}, effort, error)) {
        return true;
    }
    return rq_error_set(error, error->code, "No sentinel names the primary. %s%s", error->message,
                        strstr(error->message, "password") ? " (The URL option sentinel_password is for sentinels.)"
                                                           : "");
}

bool rq_guide_find_slots(rq_guide *guide, const rq_url *url, rq_guide_effort effort, const rq_slots *known,
                         rq_slots *slots, rq_error *error)
{
    if (consult(guide, &(question){url, known, slots, ask_for_slots}, effort, error)) {
        rq_guide_move_on(guide); /* one node's view may lag, and the question is rare */
        return true;
    }
    return rq_error_set(error, error->code, "No node of the Cluster can be used. %s", error->message);
}

void rq_guide_move_on(rq_guide *guide)
{
    rq_connection_close(&guide->connection);
    guide->turn++;
}

void rq_guide_suspect(rq_guide *guide, const char *peer)
{
    (void)snprintf(guide->suspect, sizeof guide->suspect, "%s", peer);
    guide->suspect_until_ns = rq_clock_ns() + SUSPICION_NS;
}

void rq_guide_free(rq_guide *guide)
{
    rq_connection_close(&guide->connection);
}
