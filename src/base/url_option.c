#include "src/base/url_option.h"

#include <ctype.h>
#include <limits.h>
#include <strings.h>

#include "src/base/clock.h"
#include "src/base/memory.h"

enum { MAX_TIMEOUT_SECONDS = 86400, MAX_SHOWN_NAME = 40 };

typedef enum {
    FOR_ALL,
    FOR_STORES,
    FOR_SERVERS,
    FOR_REDIS,
    FOR_TLS,
    FOR_SENTINEL,
} option_scope;

typedef enum {
    TEXT,
    SECRET,
    NUMBER,
    SECONDS,
    FLAG,
} option_type;

typedef struct {
    const char *name;
    option_scope scope;
    option_type type;
    size_t offset;
} option;

static const option OPTIONS[] = {
    {"prefix", FOR_STORES, TEXT, offsetof(rq_url, prefix)},
    {"timeout", FOR_ALL, SECONDS, offsetof(rq_url, timeout_ns)},
    {"replicas", FOR_REDIS, NUMBER, offsetof(rq_url, replicas)},
    {"allow_eviction", FOR_REDIS, FLAG, offsetof(rq_url, allow_eviction)},
    {"user", FOR_REDIS, TEXT, offsetof(rq_url, user)},
    {"password", FOR_SERVERS, SECRET, offsetof(rq_url, password)},
    {"db", FOR_REDIS, NUMBER, offsetof(rq_url, database)},
    {"peer_name", FOR_TLS, TEXT, offsetof(rq_url, peer_name)},
    {"cafile", FOR_TLS, TEXT, offsetof(rq_url, cafile)},
    {"cert", FOR_TLS, TEXT, offsetof(rq_url, cert)},
    {"key", FOR_TLS, TEXT, offsetof(rq_url, key)},
    {"sentinel_user", FOR_SENTINEL, TEXT, offsetof(rq_url, sentinel_user)},
    {"sentinel_password", FOR_SENTINEL, SECRET, offsetof(rq_url, sentinel_password)},
};

rq_bytes rq_url_cut(rq_bytes *rest, char separator)
{
    rq_bytes first = *rest;
    const char *found = first.size > 0 ? memchr(first.data, separator, first.size) : NULL;

    if (!found) {
        *rest = (rq_bytes){0};
        return first;
    }
    first.size = (size_t)(found - first.data);
    *rest = (rq_bytes){found + 1, rest->size - first.size - 1};
    return first;
}

bool rq_url_read_number(rq_bytes text, int most, int *number)
{
    int64_t sum = 0;

    for (size_t i = 0; i < text.size; i++) {
        sum = sum * 10 + (text.data[i] - '0');
        if (!isdigit((unsigned char)text.data[i]) || sum > most) {
            return false;
        }
    }
    *number = (int)sum;
    return text.size > 0;
}

/* The byte that the two hexadecimal digits at the start stand for, or 0. */
static char unescape(const char *digits, size_t size)
{
    if (size < 2 || !isxdigit((unsigned char)digits[0]) || !isxdigit((unsigned char)digits[1])) {
        return 0;
    }
    return (char)strtol((char[]){digits[0], digits[1], 0}, NULL, 16);
}

bool rq_url_decode(char **field, rq_bytes text, const char *what, rq_error *error)
{
    free(*field);
    char *next = *field = rq_memory_zeroed(text.size + 1);

    for (size_t i = 0; i < text.size; i++, next++) {
        *next = text.data[i];
        if (*next == '%') {
            *next = unescape(text.data + i + 1, text.size - i - 1);
            i += 2;
        }
        if (!*next) {
            return rq_error_set(error, RQ_ERROR_VALUE,
                                "The URL's %s has a wrong percent escape: write %% as %%25, as rawurlencode() does",
                                what);
        }
    }
    return true;
}

/* Not strtod(), which follows the locale that a PHP script sets. */
static bool read_seconds(rq_bytes text, int64_t *ns)
{
    rq_bytes whole = rq_url_cut(&text, '.');
    int64_t unit = RQ_SECOND_NS;
    int seconds = 0;

    if (whole.size > 0 && !rq_url_read_number(whole, MAX_TIMEOUT_SECONDS, &seconds)) {
        return false;
    }
    *ns = seconds * unit;
    for (size_t i = 0; i < text.size; i++) {
        if (!isdigit((unsigned char)text.data[i])) {
            return false;
        }
        unit /= 10;
        *ns += (text.data[i] - '0') * unit;
    }
    return *ns >= RQ_MILLISECOND_NS;
}

static bool read_flag(rq_bytes text, bool *flag)
{
    static const char *const WORDS[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};

    for (size_t i = 0; i < RQ_COUNT(WORDS); i++) {
        if (text.size == strlen(WORDS[i]) && strncasecmp(text.data, WORDS[i], text.size) == 0) {
            *flag = i % 2 == 1;
            return true;
        }
    }
    *flag = true;
    return !text.data;
}

static bool set(rq_url *url, const option *option, rq_bytes value, rq_error *error)
{
    void *field = (char *)url + option->offset;

    switch (option->type) {
    case NUMBER:
        return rq_url_read_number(value, INT_MAX, field) ||
               rq_error_set(error, RQ_ERROR_VALUE, "The URL option %s must be a whole number", option->name);
    case SECONDS:
        return read_seconds(value, field) ||
               rq_error_set(error, RQ_ERROR_VALUE, "The URL option %s must be seconds, from 0.001 to %d", option->name,
                            MAX_TIMEOUT_SECONDS);
    case FLAG:
        return read_flag(value, field) ||
               rq_error_set(error, RQ_ERROR_VALUE, "The URL option %s must be 1 or 0", option->name);
    default:
        return value.data ? rq_url_decode(field, value, option->name, error)
                          : rq_error_set(error, RQ_ERROR_VALUE, "The URL option %s needs a value", option->name);
    }
}

/* NULL if the option applies to this URL, else the URLs that it is for. */
static const char *misplaced(const rq_url *url, option_scope scope)
{
    switch (scope) {
    case FOR_STORES:
        return url->kind != RQ_URL_SSDB ? NULL : "Redis and SQLite";
    case FOR_SERVERS:
        return url->kind != RQ_URL_SQLITE ? NULL : "Redis and SSDB";
    case FOR_REDIS:
        return url->kind != RQ_URL_SSDB && url->kind != RQ_URL_SQLITE ? NULL : "Redis";
    case FOR_TLS:
        return url->tls ? NULL : "TLS (rediss://)";
    case FOR_SENTINEL:
        return url->kind == RQ_URL_SENTINEL ? NULL : "Sentinel";
    default:
        return NULL;
    }
}

static const option *find(rq_bytes name)
{
    for (size_t i = 0; i < RQ_COUNT(OPTIONS); i++) {
        if (rq_bytes_equal(name, rq_bytes_of(OPTIONS[i].name))) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

static bool refuse_unknown(const rq_url *url, rq_bytes name, bool follows_secret, rq_error *error)
{
    if (follows_secret) { /* the name may be the rest of the password */
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "The URL has an unknown option after a password: write & in a password as %%26");
    }
    size_t size = 0; /* what follows a mistyped "=" may be a password */
    while (size < RQ_MIN(name.size, MAX_SHOWN_NAME) &&
           (isalnum((unsigned char)name.data[size]) || strchr("_-[]", name.data[size]))) {
        size++;
    }
    if (size < RQ_MIN(name.size, MAX_SHOWN_NAME)) {
        return rq_error_set(error, RQ_ERROR_VALUE, "The URL's options must be written as in ?prefix=shop:&timeout=2");
    }
    name.size = size;
    rq_error_set(error, RQ_ERROR_VALUE, "The URL has the unknown option \"%.*s\"; it can have", RQ_BYTES_PRINT(name));
    for (size_t i = 0, listed = 0; i < RQ_COUNT(OPTIONS); i++) {
        if (!misplaced(url, OPTIONS[i].scope)) {
            rq_error_set(error, RQ_ERROR_VALUE, "%s%s %s", error->message, listed++ ? "," : "", OPTIONS[i].name);
        }
    }
    return false;
}

bool rq_url_apply_options(rq_url *url, rq_bytes query, rq_buffer *shown, rq_error *error)
{
    bool follows_secret = false;
    const char *separator = "?";

    while (query.size > 0) {
        rq_bytes pair = rq_url_cut(&query, '&');
        rq_bytes value = pair;
        rq_bytes name = rq_url_cut(&value, '=');
        const option *option = find(name);

        if (pair.size == 0) {
            continue;
        }
        if (!option) {
            return refuse_unknown(url, name, follows_secret, error);
        }
        if (misplaced(url, option->scope)) {
            return rq_error_set(error, RQ_ERROR_VALUE, "The URL option %s is only for %s URLs", option->name,
                                misplaced(url, option->scope));
        }
        if (memchr(pair.data, '?', pair.size)) { /* or the options behind it would pass for part of the value */
            return rq_error_set(error, RQ_ERROR_VALUE,
                                "The URL has a second ?: join options with &, and write ? in a value as %%3F");
        }
        if (!set(url, option, value, error)) {
            return false;
        }
        follows_secret = option->type == SECRET;
        rq_buffer_append(shown, rq_bytes_of(separator));
        rq_buffer_append(shown, follows_secret ? name : pair);
        rq_buffer_append(shown, rq_bytes_of(follows_secret ? "=***" : ""));
        separator = "&";
    }
    return true;
}
