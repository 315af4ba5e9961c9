#include "src/php/TaskInfo.h"

#include <ext/json/php_json.h>

#include "src/php/State.h"
#include "src/php/TaskInfo_arginfo.h"
#include "src/php/body.h"

static zend_class_entry *info_class;

void rq_task_info_register(void)
{
    info_class = register_class_Rq_TaskInfo(php_json_serializable_ce);
}

/* Takes over the value. */
static void set(zend_object *info, const char *name, zval *value)
{
    zend_update_property(info_class, info, name, strlen(name), value);
    zval_ptr_dtor(value);
}

static void set_text(zend_object *info, const char *name, rq_bytes text)
{
    if (text.size > 0) {
        zend_update_property_stringl(info_class, info, name, strlen(name), text.data, text.size);
    } else {
        zend_update_property_null(info_class, info, name, strlen(name));
    }
}

static void set_time(zend_object *info, const char *name, int64_t ms, bool optional)
{
    if (ms == 0 && optional) {
        zend_update_property_null(info_class, info, name, strlen(name));
    } else {
        zend_update_property_double(info_class, info, name, strlen(name), (double)ms / 1000);
    }
}

void rq_task_info_create(zval *result, const rq_record *record)
{
    const rq_task *task = &record->task;
    bool under_way = record->state == RQ_STATE_RUNNING || record->state == RQ_STATE_DONE;
    char progress[32];
    zval value;

    object_init_ex(result, info_class);
    zend_object *info = Z_OBJ_P(result);
    set_text(info, "id", rq_task_shown_id(task));
    ZVAL_OBJ_COPY(&value, rq_state_case(record->state));
    set(info, "state", &value);

    ZVAL_NULL(&value);
    if (task->body.data && !rq_body_decode(&value, task->encoding, task->body)) {
        ZVAL_STRINGL(&value, task->body.data, task->body.size);
    }
    set(info, "body", &value);
    rq_body_unpack(&value, record->result);
    set(info, "result", &value);

    (void)snprintf(progress, sizeof progress, "%.*s", RQ_BYTES_PRINT(record->progress));
    zend_update_property_double(info_class, info, ZEND_STRL("progress"), zend_strtod(progress, NULL));
    zend_update_property_long(info_class, info, ZEND_STRL("priority"), task->priority);
    zend_update_property_long(info_class, info, ZEND_STRL("attempts"), (zend_long)task->failures + under_way);
    zend_update_property_long(info_class, info, ZEND_STRL("crashes"), (zend_long)task->crashes);
    set_text(info, "group", task->group);
    set_text(info, "error", task->error);
    set_text(info, "holder", record->holder);
    set_time(info, "addedAt", task->added_ms, false);
    set_time(info, "dueAt", task->due_ms, false);
    set_time(info, "startedAt", record->started_ms, true);
    set_time(info, "finishedAt", record->finished_ms, true);
}

ZEND_METHOD(Rq_TaskInfo, __construct)
{
}
