/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: e22aaf8ec7217cc188c7974912c2c664f0852c80 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Worker___construct, 0, 0, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, untilEmpty, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxTasks, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxTime, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxMemory, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, prefetch, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, onError, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Worker_handle, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rq\\Queue, 0)
	ZEND_ARG_TYPE_INFO(0, handler, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, batch, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, linger, IS_DOUBLE, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, weight, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Worker_configure, 0, 0, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, untilEmpty, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxTasks, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxTime, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxMemory, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Worker_observe, 0, 1, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO(0, observer, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, errorsOnly, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Worker_run, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Worker_stop, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Worker, __construct);
ZEND_METHOD(Rq_Worker, handle);
ZEND_METHOD(Rq_Worker, configure);
ZEND_METHOD(Rq_Worker, observe);
ZEND_METHOD(Rq_Worker, run);
ZEND_METHOD(Rq_Worker, stop);


static const zend_function_entry class_Rq_Worker_methods[] = {
	ZEND_ME(Rq_Worker, __construct, arginfo_class_Rq_Worker___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Worker, handle, arginfo_class_Rq_Worker_handle, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Worker, configure, arginfo_class_Rq_Worker_configure, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Worker, observe, arginfo_class_Rq_Worker_observe, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Worker, run, arginfo_class_Rq_Worker_run, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Worker, stop, arginfo_class_Rq_Worker_stop, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Worker(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Worker", class_Rq_Worker_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
