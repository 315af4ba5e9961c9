/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 678b238ea3aa1ca3f3afc795981af872065b731e */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Task___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_getId, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Task_getMessage, 0, 0, Rq\\Message, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_getBody, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_getAttempt, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Task_getRuns arginfo_class_Rq_Task_getAttempt

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Task_getQueue, 0, 0, Rq\\Queue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_isHeld, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_setProgress, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, fraction, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_confirm, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, result, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_fail, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, error, Throwable, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, retry, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Task_release, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, delay, IS_DOUBLE, 0, "0")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Task, __construct);
ZEND_METHOD(Rq_Task, getId);
ZEND_METHOD(Rq_Task, getMessage);
ZEND_METHOD(Rq_Task, getBody);
ZEND_METHOD(Rq_Task, getAttempt);
ZEND_METHOD(Rq_Task, getRuns);
ZEND_METHOD(Rq_Task, getQueue);
ZEND_METHOD(Rq_Task, isHeld);
ZEND_METHOD(Rq_Task, setProgress);
ZEND_METHOD(Rq_Task, confirm);
ZEND_METHOD(Rq_Task, fail);
ZEND_METHOD(Rq_Task, release);


static const zend_function_entry class_Rq_Task_methods[] = {
	ZEND_ME(Rq_Task, __construct, arginfo_class_Rq_Task___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rq_Task, getId, arginfo_class_Rq_Task_getId, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, getMessage, arginfo_class_Rq_Task_getMessage, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, getBody, arginfo_class_Rq_Task_getBody, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, getAttempt, arginfo_class_Rq_Task_getAttempt, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, getRuns, arginfo_class_Rq_Task_getRuns, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, getQueue, arginfo_class_Rq_Task_getQueue, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, isHeld, arginfo_class_Rq_Task_isHeld, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, setProgress, arginfo_class_Rq_Task_setProgress, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, confirm, arginfo_class_Rq_Task_confirm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, fail, arginfo_class_Rq_Task_fail, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Task, release, arginfo_class_Rq_Task_release, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Task(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Task", class_Rq_Task_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
