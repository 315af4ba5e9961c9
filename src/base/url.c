#include "src/base/url.h"

#include <ctype.h>
#include <limits.h>
#include <strings.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/base/url_option.h"

/* No message here quotes the URL: in one that is wrong, any part may be a password. */

enum { MAX_URL_SIZE = 16384, MAX_HOST_SIZE = 253, MAX_PORT = 65535, DEFAULT_TIMEOUT_SECONDS = 5 };

typedef struct {
    const char *start;
    rq_url_kind kind;
    bool tls;
    int port; /* the default; 0 where there is a path instead */
} scheme;

static const scheme SCHEMES[] = {
    {"redis://", RQ_URL_REDIS, false, 6379},
    {"rediss://", RQ_URL_REDIS, true, 6379},
    {"valkey://", RQ_URL_REDIS, false, 6379},
    {"valkeys://", RQ_URL_REDIS, true, 6379},
    {"tcp://", RQ_URL_REDIS, false, 6379},
    {"tls://", RQ_URL_REDIS, true, 6379},
    {"ssl://", RQ_URL_REDIS, true, 6379},
    {"unix:", RQ_URL_REDIS, false, 0},
    {"redis+sentinel://", RQ_URL_SENTINEL, false, 26379},
    {"rediss+sentinel://", RQ_URL_SENTINEL, true, 26379},
    {"redis+cluster://", RQ_URL_CLUSTER, false, 6379},
    {"rediss+cluster://", RQ_URL_CLUSTER, true, 6379},
    {"sqlite:", RQ_URL_SQLITE, false, 0},
    {"ssdb://", RQ_URL_SSDB, false, 8888},
};

char *(*rq_url_get_folder)(char *into, size_t size) = getcwd;

static bool refuse(rq_error *error, const char *reason)
{
    return rq_error_set(error, RQ_ERROR_VALUE, "The URL %s", reason);
}

static bool has(rq_bytes text, char wanted)
{
    return text.size > 0 && memchr(text.data, wanted, text.size);
}

/* Takes `start` off the text if it begins so, in any case. */
static bool skip(rq_bytes *text, const char *start)
{
    size_t size = strlen(start);

    if (text->size < size || strncasecmp(text->data, start, size) != 0) {
        return false;
    }
    *text = (rq_bytes){text->data + size, text->size - size};
    return true;
}

static rq_bytes trim(rq_bytes text)
{
    skip(&text, "\xEF\xBB\xBF"); /* the byte order mark of a file that it was read from */
    while (text.size > 0 && isspace((unsigned char)text.data[0])) {
        text = (rq_bytes){text.data + 1, text.size - 1};
    }
    while (text.size > 0 && isspace((unsigned char)text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

/* "user:password", ":password" or, as redis-cli reads it, "password". */
static bool parse_login(rq_url *url, rq_bytes login, rq_buffer *shown, rq_error *error)
{
    rq_bytes user = has(login, ':') ? rq_url_cut(&login, ':') : (rq_bytes){0};

    rq_buffer_append(shown, user);
    rq_buffer_append(shown, rq_bytes_of(":***@"));
    return rq_url_decode(&url->user, user, "user", error) && rq_url_decode(&url->password, login, "password", error);
}

static bool is_host(rq_bytes host, const char *punctuation)
{
    for (size_t i = 0; i < host.size; i++) {
        if (!isalnum((unsigned char)host.data[i]) && !strchr(punctuation, host.data[i])) {
            return false;
        }
    }
    return host.size > 0 && host.size <= MAX_HOST_SIZE;
}

static rq_address *add_address(rq_url *url, int port)
{
    url->addresses = rq_memory_resize(url->addresses, (url->address_count + 1) * sizeof *url->addresses);
    url->addresses[url->address_count] = (rq_address){NULL, port};
    return &url->addresses[url->address_count++];
}

static bool parse_address(rq_address *address, rq_bytes text, rq_error *error)
{
    bool bracketed = skip(&text, "[");
    rq_bytes host = rq_url_cut(&text, bracketed ? ']' : ':');

    if (has(text, ':') && !bracketed) {
        return refuse(error, "has a host with several colons: put an IPv6 address in brackets, as in [::1]:6379");
    }
    if (!is_host(host, bracketed ? ":.%_-" : "._-") || (bracketed && !text.data)) {
        return refuse(error, host.size > 0 ? "has a host that is neither a name nor an IP address" : "has no host");
    }
    if (text.size > 0 && ((bracketed && !skip(&text, ":")) || !rq_url_read_number(text, MAX_PORT, &address->port) ||
                          address->port == 0)) {
        return refuse(error, "has a port that is not a number from 1 to 65535");
    }
    return rq_url_decode(&address->host, host, "host", error);
}

/* "host:port,host:port/service/database" */
static bool parse_servers(rq_url *url, rq_bytes path, int port, rq_error *error)
{
    rq_bytes hosts = rq_url_cut(&path, '/');

    if (hosts.size == 0 && has(path, '/')) {
        return refuse(error, "has no host; a socket is given as in unix:///run/redis/redis.sock");
    }
    do {
        if (!parse_address(add_address(url, port), trim(rq_url_cut(&hosts, ',')), error)) {
            return false;
        }
    } while (hosts.size > 0);
    if (url->address_count > 1 && url->kind != RQ_URL_SENTINEL && url->kind != RQ_URL_CLUSTER) {
        return refuse(error, "has several hosts: begin it with redis+sentinel:// or redis+cluster://");
    }
    if (url->kind == RQ_URL_SENTINEL) {
        rq_bytes service = rq_url_cut(&path, '/');
        if (service.size == 0) {
            return refuse(error, "has no service name, as in redis+sentinel://host:26379/mymaster");
        }
        if (!rq_url_decode(&url->service, service, "service name", error)) {
            return false;
        }
    }
    rq_bytes database = rq_url_cut(&path, '/');
    if (path.size > 0 || (database.size > 0 && !rq_url_read_number(database, INT_MAX, &url->database))) {
        return refuse(error, "has a path that is not a database number, as in redis://host:6379/2");
    }
    return true;
}

static bool parse_socket(rq_url *url, rq_bytes path, rq_error *error)
{
    if (path.size < 2 || path.data[0] != '/') {
        return refuse(error, "needs the socket's absolute path, as in unix:///run/redis/redis.sock");
    }
    return rq_url_decode(&add_address(url, 0)->host, path, "path", error);
}

static bool parse_file(rq_url *url, rq_bytes path, bool has_slashes, rq_error *error)
{
    if (rq_bytes_equal(path, rq_bytes_of(":memory:")) || rq_bytes_equal(path, rq_bytes_of("/:memory:"))) {
        return true;
    }
    if (path.size == 0 || (has_slashes && path.data[0] != '/')) {
        return refuse(error, "must be sqlite:///absolute/file.db, sqlite:relative.db or sqlite::memory:");
    }
    return rq_url_decode(&url->path, path, "path", error);
}

/* Takes the login off the front of the text, if there is one. */
static bool take_login(rq_url *url, rq_bytes *text, rq_buffer *shown, rq_error *error)
{
    if (!has(*text, '@')) {
        return true;
    }
    rq_bytes login = rq_url_cut(text, '@');
    if (has(login, '/') || has(login, '?') || has(*text, '@')) {
        return refuse(error, "is ambiguous: in a password or an option, write @ as %40, / as %2F and ? as %3F, "
                             "as rawurlencode() does");
    }
    return parse_login(url, login, shown, error);
}

static bool parse_after_scheme(rq_url *url, const scheme *scheme, rq_bytes text, rq_buffer *shown, rq_error *error)
{
    bool has_slashes = scheme->port == 0 && skip(&text, "//");
    bool begins_with_path = scheme->port == 0 && (url->kind == RQ_URL_SQLITE || (text.size && text.data[0] == '/'));

    rq_buffer_append(shown, rq_bytes_of(scheme->start));
    rq_buffer_append(shown, rq_bytes_of(has_slashes ? "//" : ""));
    if (!begins_with_path && !take_login(url, &text, shown, error)) {
        return false;
    }
    rq_bytes place = rq_url_cut(&text, '?');
    rq_buffer_append(shown, place);

    bool placed = url->kind == RQ_URL_SQLITE ? parse_file(url, place, has_slashes, error)
                  : scheme->port == 0        ? parse_socket(url, place, error)
                                             : parse_servers(url, place, scheme->port, error);
    return placed && rq_url_apply_options(url, text, shown, error);
}

static void drop_if_empty(char **text)
{
    if (*text && !**text) {
        free(*text);
        *text = NULL;
    }
}

/* Files are opened later, and again for each connection, when the process may be in another folder. */
static bool anchor(rq_url *url, char **path, rq_error *error)
{
    char folder[PATH_MAX];

    if (!*path || **path == '/') {
        return true;
    }
    if (!url->folder) {
        if (!rq_url_get_folder(folder, sizeof folder)) {
            return refuse(error, "has a relative path, but the working folder cannot be found");
        }
        url->folder = rq_memory_copy(rq_bytes_of(folder));
    }
    char *absolute = rq_memory_zeroed(strlen(url->folder) + strlen(*path) + sizeof "/");
    stpcpy(stpcpy(stpcpy(absolute, url->folder), "/"), *path);
    free(*path);
    *path = absolute;
    return true;
}

static bool finish(rq_url *url, rq_error *error)
{
    char **optional[] = {&url->user,          &url->password,          &url->cafile,   &url->cert, &url->key,
                         &url->sentinel_user, &url->sentinel_password, &url->peer_name};

    for (size_t i = 0; i < RQ_COUNT(optional); i++) {
        drop_if_empty(optional[i]);
    }
    if (strpbrk(url->prefix, "{}")) {
        return refuse(error, "has a prefix with braces, which would put every queue in one Cluster slot");
    }
    if (url->database != 0 && (url->kind == RQ_URL_CLUSTER || url->kind == RQ_URL_SSDB)) {
        return refuse(error, "names a database, but Cluster and SSDB have only one");
    }
    if (url->key && !url->cert) {
        return refuse(error, "has the option key without cert");
    }
    return anchor(url, &url->path, error) && anchor(url, &url->cafile, error) && anchor(url, &url->cert, error) &&
           anchor(url, &url->key, error);
}

static bool parse(rq_url *url, rq_bytes text, rq_buffer *shown, rq_error *error)
{
    if (text.size == 0 || text.size > MAX_URL_SIZE) {
        return refuse(error, text.size ? "is longer than 16 KB" : "is empty: give one such as redis://127.0.0.1:6379");
    }
    for (size_t i = 0; i < text.size; i++) {
        if ((unsigned char)text.data[i] < ' ') {
            return refuse(error, "has a line break or another control character in it");
        }
    }
    for (size_t i = 0; i < RQ_COUNT(SCHEMES); i++) {
        if (skip(&text, SCHEMES[i].start)) {
            url->kind = SCHEMES[i].kind;
            url->tls = SCHEMES[i].tls;
            url->prefix = rq_memory_copy(rq_bytes_of("phprq:"));
            url->timeout_ns = DEFAULT_TIMEOUT_SECONDS * RQ_SECOND_NS;
            return parse_after_scheme(url, &SCHEMES[i], text, shown, error) && finish(url, error);
        }
    }
    return refuse(error, "must begin with a scheme, as in redis://127.0.0.1:6379: redis://, rediss://, unix://, "
                         "redis+sentinel://, redis+cluster://, sqlite: or ssdb://");
}

bool rq_url_parse(rq_url *url, rq_bytes text, rq_error *error)
{
    rq_buffer shown = {0};

    *url = (rq_url){0};
    bool parsed = parse(url, trim(text), &shown, error);
    if (parsed) {
        url->shown = rq_memory_copy(rq_buffer_bytes(&shown));
    } else {
        rq_url_free(url);
    }
    rq_buffer_free(&shown);
    return parsed;
}

void rq_url_free(rq_url *url)
{
    char *texts[] = {url->path,  url->user,   url->password, url->prefix,        url->cafile,
                     url->cert,  url->key,    url->service,  url->sentinel_user, url->sentinel_password,
                     url->shown, url->folder, url->peer_name};

    for (size_t i = 0; i < RQ_COUNT(texts); i++) {
        free(texts[i]);
    }
    for (size_t i = 0; i < url->address_count; i++) {
        free(url->addresses[i].host);
    }
    free(url->addresses);
    *url = (rq_url){0};
}
