#include "tests/fuzz/fuzz.h"

#include <stdio.h>

#include "src/base/buffer.h"
#include "src/base/url.h"

/* What is shown of a URL must itself be one, for the same place. */
static void check_shown(const rq_url *url)
{
    rq_url again;
    rq_error error;

    if (strlen(url->shown) < 16000) {
        assert(rq_url_parse(&again, rq_bytes_of(url->shown), &error));
        assert(again.kind == url->kind && again.address_count == url->address_count);
        assert(again.database == url->database && again.tls == url->tls);
        assert(!again.password || strcmp(again.password, "***") == 0);
        assert(!again.sentinel_password || strcmp(again.sentinel_password, "***") == 0);
        rq_url_free(&again);
    }
}

/* Any password comes through percent-encoding. Left as it is, it may be refused, but is not shown. */
static void check_as_password(rq_bytes password, bool encoded)
{
    static const char SECRET[] = "\xC2\xA7secret";
    rq_buffer text = {0};
    rq_url url;
    rq_error error;

    rq_buffer_append(&text, rq_bytes_of("redis://user:"));
    for (size_t i = 0; i < password.size; i++) {
        char escape[4];
        (void)snprintf(escape, sizeof escape, "%%%02x", (unsigned char)password.data[i]);
        rq_buffer_append(&text, encoded ? rq_bytes_of(escape) : (rq_bytes){password.data + i, 1});
    }
    rq_buffer_append(&text, rq_bytes_of(SECRET));
    rq_buffer_append(&text, rq_bytes_of("@host/1"));
    bool parsed = rq_url_parse(&url, rq_buffer_bytes(&text), &error);
    assert(!strstr(parsed ? url.shown : error.message, SECRET));
    if (encoded && !memchr(password.data, 0, password.size)) {
        assert(parsed && memcmp(url.password, password.data, password.size) == 0);
    }
    rq_url_free(&url);
    rq_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    rq_url url;
    rq_error error;

    if (rq_url_parse(&url, (rq_bytes){data, size}, &error)) {
        assert(url.timeout_ns > 0 && (url.kind == RQ_URL_SQLITE) == (url.address_count == 0));
        check_shown(&url);
    }
    rq_url_free(&url);
    if (size < 64) {
        check_as_password((rq_bytes){data, size}, true);
        check_as_password((rq_bytes){data, size}, false);
    }
    return 0;
}
