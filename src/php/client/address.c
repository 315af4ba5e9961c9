#include "src/php/client/address.h"

#include <Zend/zend_smart_str.h>
#include <ext/standard/php_string.h>
#include <ext/standard/url.h>

#include "src/base/memory.h"
#include "src/base/url_option.h"

enum { DEFAULT_PORT = 6379 };

typedef enum {
    SCHEME,
    HOST,
    PORT,
    PATH,
    LOGIN,
    USER,
    PASSWORD,
    DATABASE,
    TIMEOUT,
    READ_TIMEOUT,
    PERSISTENT,
    TLS,
    IGNORED, /* tuning that rq has no use for */
    FIELD_COUNT,
} field;

/* Predis' names and phpredis's. */
static const struct {
    const char *name;
    field field;
} PARAMETERS[] = {
    {"scheme", SCHEME},
    {"host", HOST},
    {"port", PORT},
    {"path", PATH},
    {"auth", LOGIN},
    {"username", USER},
    {"password", PASSWORD},
    {"database", DATABASE},
    {"timeout", TIMEOUT},
    {"connectTimeout", TIMEOUT},
    {"read_write_timeout", READ_TIMEOUT},
    {"readTimeout", READ_TIMEOUT},
    {"persistent", PERSISTENT},
    {"ssl", TLS},
    {"stream", TLS},
    {"alias", IGNORED},
    {"weight", IGNORED},
    {"async_connect", IGNORED},
    {"tcp_nodelay", IGNORED},
    {"retryInterval", IGNORED},
    {"backoff", IGNORED},
};

/* The ways to begin a host. */
static const struct {
    const char *name, *start;
} SCHEMES[] = {
    {"tcp", "redis://"},  {"redis", "redis://"},   {"tls", "rediss://"},
    {"ssl", "rediss://"}, {"rediss", "rediss://"}, {"unix", "unix://"},
};

static const char *find_scheme(rq_bytes name)
{
    for (size_t i = 0; i < RQ_COUNT(SCHEMES); i++) {
        if (zend_binary_strcasecmp(name.data, name.size, SCHEMES[i].name, strlen(SCHEMES[i].name)) == 0) {
            return SCHEMES[i].start;
        }
    }
    return NULL;
}

/* Takes a known scheme off the text, and returns how a URL spells it; or NULL. */
static const char *take_scheme(rq_bytes *text)
{
    const char *end = zend_memnstr(text->data, ZEND_STRL("://"), text->data + text->size);
    const char *start = end ? find_scheme((rq_bytes){text->data, (size_t)(end - text->data)}) : NULL;

    if (start) {
        *text = (rq_bytes){end + 3, text->size - (size_t)(end + 3 - text->data)};
    }
    return start;
}

static void append_encoded(smart_str *url, rq_bytes text)
{
    zend_string *encoded = php_raw_url_encode(text.data, text.size);

    smart_str_append(url, encoded);
    zend_string_release_ex(encoded, false);
}

static void append_option(smart_str *url, const char *name, rq_bytes value)
{
    smart_str_appendc(url, memchr(ZSTR_VAL(url->s), '?', ZSTR_LEN(url->s)) ? '&' : '?');
    smart_str_append_printf(url, "%s=", name);
    append_encoded(url, value);
}

/* The caller owns the result, which is empty if it threw. */
static zend_string *text_of(zval *value, const char *what)
{
    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) <= IS_STRING) {
        return zval_get_string(value);
    }
    zend_type_error("The server's %s must be a string or a number, %s given", what, zend_zval_type_name(value));
    return ZSTR_EMPTY_ALLOC();
}

static void append_value(smart_str *url, const char *name, zval *value)
{
    zend_string *text = value ? text_of(value, name) : ZSTR_EMPTY_ALLOC();

    if (ZSTR_LEN(text) > 0) {
        append_option(url, name, rq_bytes_of_string(text));
    }
    zend_string_release_ex(text, false);
}

static void append_tls(smart_str *url, zval *options)
{
    zend_string *name;
    zval *value;

    if (Z_TYPE_P(options) != IS_ARRAY) {
        return;
    }
    ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARR_P(options), name, value) {
        const char *text = name ? ZSTR_VAL(name) : "";
        const char *option = strcmp(text, "cafile") == 0       ? "cafile"
                             : strcmp(text, "local_cert") == 0 ? "cert"
                             : strcmp(text, "local_pk") == 0   ? "key"
                             : strcmp(text, "peer_name") == 0  ? "peer_name"
                                                               : NULL;
        if (option) {
            append_value(url, option, value);
        } else if (strncmp(text, ZEND_STRL("verify_peer")) != 0 || Z_TYPE_P(value) > IS_STRING ||
                   !zend_is_true(value)) {
            zend_value_error("The TLS option \"%s\" cannot be set: rq always verifies the server, and takes cafile, "
                             "local_cert, local_pk and peer_name",
                             text);
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void append_place(smart_str *url, const char *start, rq_bytes host, zval *port)
{
    if (host.size > 0 && host.data[0] == '/') {
        smart_str_appends(url, "unix://");
        while (host.size > 0) {
            rq_bytes name = rq_url_cut(&host, '/');
            append_encoded(url, name);
            smart_str_appends(url, host.data ? "/" : "");
        }
        return;
    }
    const char *colon = host.size > 0 ? memchr(host.data, ':', host.size) : NULL;
    bool is_bare_ipv6 = colon && host.data[0] != '[' && colon != zend_memrchr(host.data, ':', host.size) &&
                        !memchr(host.data, '@', host.size);
    zend_string *number = port ? text_of(port, "port") : ZSTR_EMPTY_ALLOC();

    smart_str_appends(url, start);
    smart_str_appends(url, is_bare_ipv6 ? "[" : "");
    smart_str_appendl(url, host.data, host.size);
    smart_str_appends(url, is_bare_ipv6 ? "]" : "");
    if (ZSTR_LEN(number) > 0 && !zend_string_equals_literal(number, "0")) {
        smart_str_append_printf(url, ":%s", ZSTR_VAL(number));
    }
    zend_string_release_ex(number, false);
}

static zend_string *build(zval **fields)
{
    zval *place = fields[PATH] ? fields[PATH] : fields[HOST];
    zend_string *host = place ? text_of(place, "host") : zend_string_init(ZEND_STRL("127.0.0.1"), false);
    zend_string *scheme = fields[SCHEME] ? text_of(fields[SCHEME], "scheme") : NULL;
    rq_bytes rest = rq_bytes_of_string(host);
    const char *start = take_scheme(&rest);
    /* To phpredis even an empty array of options asks for TLS. */
    bool has_tls = fields[TLS] && Z_TYPE_P(fields[TLS]) <= IS_ARRAY &&
                   (zend_is_true(fields[TLS]) || (Z_TYPE_P(fields[TLS]) == IS_ARRAY && !start && !scheme));
    smart_str url = {0};

    if (!start && scheme && !(start = find_scheme(rq_bytes_of_string(scheme)))) {
        zend_value_error("The server's scheme must be tcp, tls or unix: give any other as a URL");
    }
    append_place(&url, has_tls ? "rediss://" : start ? start : "redis://", rest, fields[PORT]);
    if (fields[LOGIN]) {
        rq_address_split_login(fields[LOGIN], &fields[USER], &fields[PASSWORD]);
    }
    append_value(&url, "db", fields[DATABASE]);
    append_value(&url, "user", fields[USER]);
    append_value(&url, "password", fields[PASSWORD]);
    if (fields[TIMEOUT] && (Z_TYPE_P(fields[TIMEOUT]) > IS_STRING || zval_get_double(fields[TIMEOUT]) != 0)) {
        append_value(&url, "timeout", fields[TIMEOUT]);
    }
    if (has_tls) {
        append_tls(&url, fields[TLS]);
    }
    zend_string_release_ex(host, false);
    zend_tmp_string_release(scheme);
    if (EG(exception)) {
        smart_str_free(&url);
        return NULL;
    }
    return smart_str_extract(&url);
}

static bool sort_parameters(HashTable *parameters, zval **fields)
{
    zend_string *name;
    zval *value;

    ZEND_HASH_FOREACH_STR_KEY_VAL (parameters, name, value) {
        size_t i = 0;
        while (i < RQ_COUNT(PARAMETERS) && !(name && strcmp(ZSTR_VAL(name), PARAMETERS[i].name) == 0)) {
            i++;
        }
        if (i == RQ_COUNT(PARAMETERS)) {
            zend_value_error(name ? "\"%s\" is not a parameter of a server that rq knows"
                                  : "%sA list of servers must be given as a redis+sentinel:// or redis+cluster:// URL",
                             name ? ZSTR_VAL(name) : "");
            return false;
        }
        ZVAL_DEREF(value);
        if (Z_TYPE_P(value) != IS_NULL) {
            fields[PARAMETERS[i].field] = value;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

zend_string *rq_address_from_parameters(HashTable *parameters, rq_address_extras *extras)
{
    zval *fields[FIELD_COUNT] = {0};

    if (!sort_parameters(parameters, fields)) {
        return NULL;
    }
    *extras = (rq_address_extras){fields[PERSISTENT], fields[READ_TIMEOUT]};
    return build(fields);
}

zend_string *rq_address_from_host(zend_string *host, zend_long port, double timeout, HashTable *context)
{
    zval values[FIELD_COUNT];
    zval *fields[FIELD_COUNT] = {[HOST] = &values[HOST], [PORT] = &values[PORT], [TIMEOUT] = &values[TIMEOUT]};

    ZVAL_STR(&values[HOST], host);
    ZVAL_LONG(&values[PORT], port < 0 || port == DEFAULT_PORT ? 0 : port); /* the host may have one of its own */
    ZVAL_DOUBLE(&values[TIMEOUT], timeout);
    return !context || sort_parameters(context, fields) ? build(fields) : NULL;
}

/* Options come last in a URL and the last of one name counts, so these overrule the rest. */
zend_string *rq_address_with_login(const zend_string *text, const rq_url *url)
{
    zend_string *trimmed = php_trim((zend_string *)text, ZEND_STRL(" \t\n\r\v\f"), 2);
    smart_str made = {0};

    smart_str_append(&made, trimmed);
    zend_string_release_ex(trimmed, false);
    if (url->kind != RQ_URL_SSDB) {
        append_option(&made, "db", rq_bytes_of(""));
        smart_str_append_long(&made, url->database);
    }
    if (url->password && url->kind != RQ_URL_SSDB) {
        append_option(&made, "user", rq_bytes_of(url->user ? url->user : ""));
    }
    if (url->password) {
        append_option(&made, "password", rq_bytes_of(url->password));
    }
    return smart_str_extract(&made);
}

static zval *find_part(HashTable *login, const char *name, zend_ulong index)
{
    zval *part = zend_hash_str_find_deref(login, name, strlen(name));

    part = part ? part : zend_hash_index_find_deref(login, index);
    return part && Z_TYPE_P(part) != IS_NULL ? part : NULL;
}

bool rq_address_split_login(zval *login, zval **user, zval **password)
{
    *user = NULL;
    *password = login;
    if (Z_TYPE_P(login) == IS_ARRAY) {
        bool has_user = zend_hash_num_elements(Z_ARR_P(login)) > 1;
        *user = has_user ? find_part(Z_ARR_P(login), "user", 0) : NULL;
        *password = find_part(Z_ARR_P(login), "pass", has_user);
    }
    if (!*password) {
        zend_value_error("A login must be a password, [user, password] or ['user' => ..., 'pass' => ...]");
    }
    return *password != NULL;
}
