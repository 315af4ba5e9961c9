#include "src/php/module.h"

#include <ext/standard/info.h>

#include "php_rq.h"
#include "src/base/fork.h"
#include "src/php/Client.h"
#include "src/php/Deque.h"
#include "src/php/Exception.h"
#include "src/php/Ssdb.h"
#include "src/redis/reader.h"
#include "src/redis/tls.h"
#include "src/sqlite/backend.h"

static PHP_MINIT_FUNCTION(rq)
{
#if defined(ZTS) && defined(COMPILE_DL_RQ)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    rq_fork_startup();
    rq_exception_register();
    rq_deque_register();
    rq_client_register();
    rq_ssdb_register();
    return SUCCESS;
}

static PHP_RINIT_FUNCTION(rq)
{
#if defined(ZTS) && defined(COMPILE_DL_RQ)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(rq)
{
    php_info_print_table_start();
    php_info_print_table_row(2, "Version", PHP_RQ_VERSION);
#ifdef RQ_HAVE_SQLITE
    php_info_print_table_row(2, "File store (SQLite)", rq_sqlite_version());
#else
    php_info_print_table_row(2, "File store (SQLite)", "not built");
#endif
    php_info_print_table_row(2, "hiredis", rq_reader_version());
    php_info_print_table_row(2, "TLS", rq_tls_version());
    php_info_print_table_end();
}

static const zend_module_dep dependencies[] = {ZEND_MOD_REQUIRED("json") ZEND_MOD_REQUIRED("spl") ZEND_MOD_END};

zend_module_entry rq_module_entry = {
    STANDARD_MODULE_HEADER_EX,
    NULL,
    dependencies,
    "rq",
    NULL,
    PHP_MINIT(rq),
    NULL,
    PHP_RINIT(rq),
    NULL,
    PHP_MINFO(rq),
    PHP_RQ_VERSION,
    STANDARD_MODULE_PROPERTIES,
};

#ifdef COMPILE_DL_RQ
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(rq)
#endif
