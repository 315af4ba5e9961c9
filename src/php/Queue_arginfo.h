/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: dacb0d558279e13281c78c73ec032728ced770a1 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Queue___construct, 0, 0, 2)
	ZEND_ARG_OBJ_TYPE_MASK(0, store, Rq\\Client, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, lease, IS_DOUBLE, 0, "10")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxAttempts, IS_LONG, 0, "20")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, backoff, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxCrashes, IS_LONG, 0, "3")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxLength, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_getName, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_getLength, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Queue_count arginfo_class_Rq_Queue_getLength

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_addMessage, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, message, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_addMessages, 0, 1, IS_LONG, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, messages, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Queue_getTaskList, 0, 0, Rq\\TaskList, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 0, "100")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait, IS_DOUBLE, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Queue_getTask, 0, 0, Rq\\Task, 1)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait, IS_DOUBLE, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_repairTaskLists, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, seconds, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Queue_find, 0, 1, Rq\\TaskInfo, 1)
	ZEND_ARG_TYPE_INFO(0, id, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_list, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_INFO(0, state, Rq\\State, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, limit, IS_LONG, 0, "50")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_retry, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, id, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Queue_retryAll arginfo_class_Rq_Queue_getLength

#define arginfo_class_Rq_Queue_remove arginfo_class_Rq_Queue_retry

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_clear, 0, 0, IS_LONG, 0)
	ZEND_ARG_VARIADIC_OBJ_INFO(0, states, Rq\\State, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Queue_getStats, 0, 0, Rq\\Stats, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_getWorkers, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_pause, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Queue_resume arginfo_class_Rq_Queue_pause

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_limit, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, concurrency, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rate, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, per, IS_DOUBLE, 0, "1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Queue_stopWorkers arginfo_class_Rq_Queue_pause

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_schedule, 0, 3, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, cron, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, message, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timezone, IS_STRING, 0, "\'UTC\'")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_unschedule, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Queue_getSchedules arginfo_class_Rq_Queue_getWorkers

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Queue_names, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, store, Rq\\Client, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Queue, __construct);
ZEND_METHOD(Rq_Queue, getName);
ZEND_METHOD(Rq_Queue, getLength);
ZEND_METHOD(Rq_Queue, addMessage);
ZEND_METHOD(Rq_Queue, addMessages);
ZEND_METHOD(Rq_Queue, getTaskList);
ZEND_METHOD(Rq_Queue, getTask);
ZEND_METHOD(Rq_Queue, repairTaskLists);
ZEND_METHOD(Rq_Queue, find);
ZEND_METHOD(Rq_Queue, list);
ZEND_METHOD(Rq_Queue, retry);
ZEND_METHOD(Rq_Queue, retryAll);
ZEND_METHOD(Rq_Queue, remove);
ZEND_METHOD(Rq_Queue, clear);
ZEND_METHOD(Rq_Queue, getStats);
ZEND_METHOD(Rq_Queue, getWorkers);
ZEND_METHOD(Rq_Queue, pause);
ZEND_METHOD(Rq_Queue, resume);
ZEND_METHOD(Rq_Queue, limit);
ZEND_METHOD(Rq_Queue, stopWorkers);
ZEND_METHOD(Rq_Queue, schedule);
ZEND_METHOD(Rq_Queue, unschedule);
ZEND_METHOD(Rq_Queue, getSchedules);
ZEND_METHOD(Rq_Queue, names);


static const zend_function_entry class_Rq_Queue_methods[] = {
	ZEND_ME(Rq_Queue, __construct, arginfo_class_Rq_Queue___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getName, arginfo_class_Rq_Queue_getName, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getLength, arginfo_class_Rq_Queue_getLength, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Queue, count, getLength, arginfo_class_Rq_Queue_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, addMessage, arginfo_class_Rq_Queue_addMessage, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, addMessages, arginfo_class_Rq_Queue_addMessages, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getTaskList, arginfo_class_Rq_Queue_getTaskList, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getTask, arginfo_class_Rq_Queue_getTask, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, repairTaskLists, arginfo_class_Rq_Queue_repairTaskLists, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, find, arginfo_class_Rq_Queue_find, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, list, arginfo_class_Rq_Queue_list, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, retry, arginfo_class_Rq_Queue_retry, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, retryAll, arginfo_class_Rq_Queue_retryAll, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, remove, arginfo_class_Rq_Queue_remove, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, clear, arginfo_class_Rq_Queue_clear, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getStats, arginfo_class_Rq_Queue_getStats, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getWorkers, arginfo_class_Rq_Queue_getWorkers, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, pause, arginfo_class_Rq_Queue_pause, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, resume, arginfo_class_Rq_Queue_resume, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, limit, arginfo_class_Rq_Queue_limit, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, stopWorkers, arginfo_class_Rq_Queue_stopWorkers, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, schedule, arginfo_class_Rq_Queue_schedule, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, unschedule, arginfo_class_Rq_Queue_unschedule, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, getSchedules, arginfo_class_Rq_Queue_getSchedules, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Queue, names, arginfo_class_Rq_Queue_names, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Queue(zend_class_entry *class_entry_Countable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Queue", class_Rq_Queue_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_Countable);


	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "__construct", sizeof("__construct") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "names", sizeof("names") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	return class_entry;
}
