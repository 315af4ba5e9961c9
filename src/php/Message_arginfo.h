/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 1c58d168fb5b4d34cceb60506183b5b41ac4cf72 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Message___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, body, IS_MIXED, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, delay, DateTimeInterface, MAY_BE_DOUBLE, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, priority, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, id, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keep, IS_DOUBLE, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, debounce, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, group, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, maxAttempts, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, timeout, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Message_getBody, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Message, __construct);
ZEND_METHOD(Rq_Message, getBody);


static const zend_function_entry class_Rq_Message_methods[] = {
	ZEND_ME(Rq_Message, __construct, arginfo_class_Rq_Message___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Message, getBody, arginfo_class_Rq_Message_getBody, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Message(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Message", class_Rq_Message_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
