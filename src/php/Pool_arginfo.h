/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 3fa36848595c03a77cf144d793fb6b16ff480d3f */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Pool___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, main, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO(0, processes, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, grace, IS_DOUBLE, 0, "25")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, restart, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, onEvent, IS_CALLABLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Pool_run, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Pool, __construct);
ZEND_METHOD(Rq_Pool, run);


static const zend_function_entry class_Rq_Pool_methods[] = {
	ZEND_ME(Rq_Pool, __construct, arginfo_class_Rq_Pool___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Pool, run, arginfo_class_Rq_Pool_run, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Pool(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Pool", class_Rq_Pool_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
