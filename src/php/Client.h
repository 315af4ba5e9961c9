#ifndef RQ_PHP_CLIENT_H
#define RQ_PHP_CLIENT_H

#include "src/php/module.h"

extern zend_class_entry *rq_client_class;

void rq_client_register(void);

/*
 * A URL that holds the client's current settings: address, credentials, selected database and options. The caller owns
 * it. NULL, with an exception thrown, if the client has no server yet.
 */
zend_string *rq_client_get_url(zend_object *client);

#endif
