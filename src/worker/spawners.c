#include "src/worker/spawners.h"

#include <php.h>

#include "src/base/memory.h"

static struct {
    const char *name;
    zend_internal_function *function; /* NULL if this PHP lacks it */
    zif_handler original;
} spawners[] = {
    {.name = "exec"},  {.name = "system"},    {.name = "passthru"}, {.name = "shell_exec"},
    {.name = "popen"}, {.name = "proc_open"}, {.name = "mail"},     {.name = "pcntl_exec"},
};

static const sigset_t *unblocked;

static ZEND_NAMED_FUNCTION(spawn)
{
    size_t i = 0;
    sigset_t before;

    while (strcmp(spawners[i].name, ZSTR_VAL(EX(func)->common.function_name)) != 0) {
        i++;
    }
    pthread_sigmask(SIG_UNBLOCK, unblocked, &before);
    spawners[i].original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void rq_spawners_unblock(const sigset_t *signals)
{
    unblocked = signals;
    for (size_t i = 0; i < RQ_COUNT(spawners); i++) {
        zend_function *function =
            zend_hash_str_find_ptr(CG(function_table), spawners[i].name, strlen(spawners[i].name));
        if (function && function->type == ZEND_INTERNAL_FUNCTION) {
            spawners[i].function = &function->internal_function;
            spawners[i].original = function->internal_function.handler;
            function->internal_function.handler = spawn;
        }
    }
}

void rq_spawners_restore(void)
{
    for (size_t i = 0; i < RQ_COUNT(spawners); i++) {
        if (spawners[i].function) {
            spawners[i].function->handler = spawners[i].original;
            spawners[i].function = NULL;
        }
    }
}
