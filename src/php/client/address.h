#ifndef RQ_CLIENT_ADDRESS_H
#define RQ_CLIENT_ADDRESS_H

/* Makes a URL of each way in which phpredis and Predis name a server. The caller owns it; NULL if it threw. */

#include "src/base/url.h"
#include "src/php/module.h"

/* What a parameter array says that no URL can. They are borrowed from it, or NULL. */
typedef struct {
    zval *persistent, *read_timeout;
} rq_address_extras;

zend_string *rq_address_from_parameters(HashTable *parameters, rq_address_extras *extras);

/* `context` may be NULL. */
zend_string *rq_address_from_host(zend_string *host, zend_long port, double timeout, HashTable *context);

/* `text` with the login and the database of `url`. */
zend_string *rq_address_with_login(const zend_string *text, const rq_url *url);

/* Finds the parts of what auth() takes. `*user` may be NULL. False if it threw. */
bool rq_address_split_login(zval *login, zval **user, zval **password);

#endif
