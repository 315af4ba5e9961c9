#ifndef RQ_PHP_SSDB_H
#define RQ_PHP_SSDB_H

void rq_ssdb_register(void);

#endif
