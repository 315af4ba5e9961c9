#include "src/php/module.h"

#include <ext/standard/info.h>

#include "php_rq.h"
#include "src/base/fork.h"
#include "src/base/url.h"
#include "src/php/Client.h"
#include "src/php/Deque.h"
#include "src/php/Exception.h"
#include "src/php/Lock.h"
#include "src/php/Message.h"
#include "src/php/Pool.h"
#include "src/php/Queue.h"
#include "src/php/SharedDeque.h"
#include "src/php/Ssdb.h"
#include "src/php/State.h"
#include "src/php/Stats.h"
#include "src/php/Task.h"
#include "src/php/TaskInfo.h"
#include "src/php/TaskList.h"
#include "src/php/Worker.h"
#include "src/php/unwinding.h"
#include "src/redis/reader.h"
#include "src/redis/tls.h"
#include "src/sqlite/backend.h"
#include "src/worker/signals.h"
#include "src/worker/timeout.h"

ZEND_DECLARE_MODULE_GLOBALS(rq)

static PHP_GINIT_FUNCTION(rq)
{
#if defined(ZTS) && defined(COMPILE_DL_RQ)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    *rq_globals = (zend_rq_globals){0};
}

static PHP_GSHUTDOWN_FUNCTION(rq)
{
    rq_context_free_all(rq_globals->contexts);
}

static PHP_MINIT_FUNCTION(rq)
{
#ifdef ZTS
    rq_url_get_folder = virtual_getcwd;
#endif
    rq_fork_startup();
    rq_exception_register();
    rq_deque_register();
    rq_client_register();
    rq_ssdb_register();
    rq_state_register();
    rq_stats_register();
    rq_task_info_register();
    rq_message_register();
    rq_queue_register();
    rq_task_register();
    rq_task_list_register();
    rq_worker_register();
    rq_lock_register();
    rq_shared_deque_register();
    rq_pool_register();
    rq_timeout_startup(rq_exception_throw);
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(rq)
{
    rq_timeout_shutdown();
    return SUCCESS;
}

/* After the request's objects have been freed. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(rq)
{
    rq_context_end_request();
    return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(rq)
{
    rq_signals_reset();
    rq_unwinding_end_request();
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
    PHP_MSHUTDOWN(rq),
    NULL,
    PHP_RSHUTDOWN(rq),
    PHP_MINFO(rq),
    PHP_RQ_VERSION,
    PHP_MODULE_GLOBALS(rq),
    PHP_GINIT(rq),
    PHP_GSHUTDOWN(rq),
    ZEND_MODULE_POST_ZEND_DEACTIVATE_N(rq),
    STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_RQ
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(rq)
#endif
