#include "src/redis/tls.h"

#ifdef RQ_HAVE_OPENSSL

#include <arpa/inet.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "src/base/clock.h"
#include "src/base/memory.h"

enum { WRITE_SIZE = 64 * 1024, HANDSHAKE_READ_SIZE = 8192 };

/* OpenSSL works on memory only. So it never blocks inside the fork gate, and cannot raise SIGPIPE. */
struct rq_tls {
    rq_socket *socket;
    SSL *session;
    BIO *incoming, *outgoing; /* the session owns them */
    bool accepted;            /* the server has sent something since the handshake */
};

/* The thread's error queue is also that of PHP's openssl extension, and SSL_get_error() needs it empty. */
static void enter(void)
{
    rq_fork_hold();
    if (ERR_peek_error()) {
        ERR_clear_error();
    }
}

static const char *take_reason(void)
{
    unsigned long code = ERR_peek_error();
    int reason = ERR_GET_REASON(code);
    const char *text = ERR_GET_LIB(code) == ERR_LIB_SYS ? strerror(reason) : ERR_reason_error_string(code);

    ERR_clear_error();
    if (reason == SSL_R_TLSV13_ALERT_CERTIFICATE_REQUIRED) {
        return "the server wants a client certificate; give the URL options cert and key";
    }
    if (reason == SSL_R_WRONG_VERSION_NUMBER) {
        return "the server does not speak it on this port; try redis:// for rediss://";
    }
    return text ? text : "the server closed the connection";
}

static bool fail(const rq_tls *tls, rq_error *error)
{
    long verdict = SSL_get_verify_result(tls->session);
    const char *reason = take_reason();

    if (verdict != X509_V_OK) {
        return rq_error_set(error, RQ_ERROR_CONNECTION,
                            "its TLS certificate is not trusted (%s); the URL option cafile names a private authority",
                            X509_verify_cert_error_string(verdict));
    }
    return rq_error_set(error, RQ_ERROR_CONNECTION, "TLS failed: %s", reason);
}

static bool refuse_file(const char *option, const char *path, rq_error *error)
{
    return rq_error_set(error, RQ_ERROR_VALUE, "the %s %s cannot be used (%s)", option, path, take_reason());
}

static bool configure(SSL_CTX *context, const rq_url *url, rq_error *error)
{
    const char *key = url->key ? url->key : url->cert;

    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_default_passwd_cb_userdata(context, ""); /* or it would ask the terminal */
    if (!url->cafile) {
        SSL_CTX_set_default_verify_paths(context);
    } else if (!SSL_CTX_load_verify_locations(context, url->cafile, NULL)) {
        return refuse_file("cafile", url->cafile, error);
    }
    if (url->cert && !SSL_CTX_use_certificate_chain_file(context, url->cert)) {
        return refuse_file("cert", url->cert, error);
    }
    if (key && (!SSL_CTX_use_PrivateKey_file(context, key, SSL_FILETYPE_PEM) || !SSL_CTX_check_private_key(context))) {
        refuse_file("key", key, error);
        return rq_error_set(error, error->code, "%s%s", error->message,
                            url->key ? "" : "; if the key is in a file of its own, give the URL option key");
    }
    return true;
}

static bool is_ip(const char *host)
{
    return strchr(host, ':') || inet_pton(AF_INET, host, &(struct in_addr){0}) == 1;
}

/* A name may end in the dot of the DNS root, which neither SNI nor a certificate has. */
static size_t size_without_root(const char *host)
{
    size_t size = strlen(host);

    return size > 1 && host[size - 1] == '.' ? size - 1 : size;
}

static bool create_session(rq_tls *tls, const rq_url *url, const rq_address *address, rq_error *error)
{
    const char *name = url->peer_name ? url->peer_name : is_ip(address->host) ? url->addresses[0].host : address->host;
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());

    if (context && !configure(context, url, error)) {
        SSL_CTX_free(context);
        return false;
    }
    tls->session = SSL_new(context);
    SSL_CTX_free(context);
    if (!tls->session) {
        return rq_error_set(error, RQ_ERROR_SYSTEM, "OpenSSL cannot start (%s)", take_reason());
    }
    tls->incoming = BIO_new(BIO_s_mem());
    tls->outgoing = BIO_new(BIO_s_mem());
    SSL_set_bio(tls->session, tls->incoming, tls->outgoing);
    SSL_set_connect_state(tls->session);
    if (!is_ip(name)) {
        char *bare = rq_memory_copy((rq_bytes){name, size_without_root(name)});
        SSL_set_tlsext_host_name(tls->session, bare);
        free(bare);
    }
    return true;
}

static bool certifies(X509 *certificate, const char *host)
{
    return is_ip(host) ? X509_check_ip_asc(certificate, host, 0) == 1
                       : X509_check_host(certificate, host, size_without_root(host),
                                         X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS, NULL) == 1;
}

/* Sentinels and clusters name nodes by IP address, while the certificates often have only the name in the URL. */
static bool check_name(const rq_tls *tls, const rq_url *url, const rq_address *address, rq_error *error)
{
    enter();
    X509 *certificate = sk_X509_value(SSL_get0_verified_chain(tls->session), 0);
    bool matches = certificate && (certifies(certificate, address->host) ||
                                   (url->peer_name && certifies(certificate, url->peer_name)));
    for (size_t i = 0; certificate && !matches && i < url->address_count; i++) {
        matches = certifies(certificate, url->addresses[i].host);
    }
    rq_fork_allow();
    return matches ||
           rq_error_set(error, RQ_ERROR_CONNECTION, "its TLS certificate is not for the host %s", address->host);
}

static bool send_outgoing(rq_tls *tls, int64_t timeout_ns, rq_error *error)
{
    char *data = NULL;
    long size = BIO_get_mem_data(tls->outgoing, &data);
    bool sent = rq_socket_write(tls->socket, (rq_bytes){data, (size_t)size}, timeout_ns, error);

    /* Not BIO_reset(), which wipes all the memory that the longest write ever needed. */
    for (char sink[HANDSHAKE_READ_SIZE]; size > 0; size -= (long)sizeof sink) {
        BIO_read(tls->outgoing, sink, sizeof sink);
    }
    return sent;
}

static rq_io receive_incoming(rq_tls *tls, char *scratch, size_t size, int64_t until_ns, rq_error *error)
{
    rq_io result = rq_socket_read(tls->socket, scratch, &size, until_ns, error);

    if (result == RQ_IO_DONE) {
        BIO_write(tls->incoming, scratch, (int)size);
    }
    return result;
}

static bool shake_hands(rq_tls *tls, int64_t until_ns, rq_error *error)
{
    char scratch[HANDSHAKE_READ_SIZE];

    for (;;) {
        enter();
        int outcome = SSL_get_error(tls->session, SSL_do_handshake(tls->session));
        bool sound = outcome == SSL_ERROR_NONE || outcome == SSL_ERROR_WANT_READ || fail(tls, error);
        rq_fork_allow();
        if (!sound || !send_outgoing(tls, until_ns - rq_clock_ns(), error)) {
            return false;
        }
        if (outcome == SSL_ERROR_NONE) {
            return true;
        }
        rq_io result = receive_incoming(tls, scratch, sizeof scratch, until_ns, error);
        if (result == RQ_IO_FAILED || result == RQ_IO_LATE) {
            return rq_error_set(error, RQ_ERROR_CONNECTION, "the TLS handshake failed (%s); is this its TLS port?",
                                result == RQ_IO_LATE ? "timed out" : error->message);
        }
    }
}

rq_tls *rq_tls_start(rq_socket *socket, const rq_url *url, const rq_address *address, int64_t until_ns, rq_error *error)
{
    rq_tls *tls = rq_memory_zeroed(sizeof *tls);

    tls->socket = socket;
    enter();
    bool created = create_session(tls, url, address, error);
    rq_fork_allow();
    if (created && shake_hands(tls, until_ns, error) && check_name(tls, url, address, error)) {
        return tls;
    }
    rq_tls_free(tls);
    return NULL;
}

void rq_tls_free(rq_tls *tls)
{
    rq_fork_hold();
    SSL_free(tls->session);
    rq_fork_allow();
    free(tls);
}

/* In TLS 1.3 the server refuses a client after the handshake, and its reset may overtake its alert. */
static bool explain_hang_up(const rq_tls *tls, rq_error *error)
{
    return rq_error_set(error, error->code, "%s%s", error->message,
                        tls->accepted ? "" : " (it may want a client certificate: see the URL options cert and key)");
}

bool rq_tls_write(rq_tls *tls, rq_bytes bytes, int64_t timeout_ns, rq_error *error)
{
    for (size_t done = 0; done < bytes.size; done += WRITE_SIZE) {
        int size = (int)RQ_MIN(bytes.size - done, WRITE_SIZE);

        enter();
        bool sealed = SSL_write(tls->session, bytes.data + done, size) > 0 || fail(tls, error);
        rq_fork_allow();
        if (!sealed || !send_outgoing(tls, timeout_ns, error)) {
            return sealed && explain_hang_up(tls, error);
        }
    }
    return true;
}

/* Sets `*got`, which is 0 until a whole record has come. A failure that follows good bytes is met again next time. */
static bool unseal(rq_tls *tls, char *into, size_t size, size_t *got, rq_error *error)
{
    int outcome = SSL_ERROR_NONE;

    enter();
    for (*got = 0;
         *got < size && outcome == SSL_ERROR_NONE && (SSL_pending(tls->session) || !BIO_eof(tls->incoming));) {
        int count = SSL_read(tls->session, into + *got, (int)(size - *got));
        outcome = count > 0 ? SSL_ERROR_NONE : SSL_get_error(tls->session, count);
        *got += (size_t)RQ_MAX(count, 0);
    }
    bool sound = outcome == SSL_ERROR_NONE || outcome == SSL_ERROR_WANT_READ || fail(tls, error);
    rq_fork_allow();
    return sound || *got > 0;
}

rq_io rq_tls_read(rq_tls *tls, char *into, size_t *size, int64_t until_ns, rq_error *error)
{
    for (;;) {
        size_t got = 0;

        if (!unseal(tls, into, *size, &got, error)) {
            return RQ_IO_FAILED;
        }
        if (got > 0) {
            *size = got;
            tls->accepted = true;
            return RQ_IO_DONE;
        }
        rq_io result = receive_incoming(tls, into, *size, until_ns, error);
        if (result == RQ_IO_FAILED) {
            explain_hang_up(tls, error);
        }
        if (result != RQ_IO_DONE) {
            return result;
        }
    }
}

const char *rq_tls_version(void)
{
    return OpenSSL_version(OPENSSL_VERSION);
}

#else

const char *rq_tls_version(void)
{
    return "not built";
}

#endif
