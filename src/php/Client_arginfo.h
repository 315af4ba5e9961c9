/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 6b6157865e1fef00a7ce0e9e17215726f14c1347 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Client___construct, 0, 0, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, server, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Client, __construct);


static const zend_function_entry class_Rq_Client_methods[] = {
	ZEND_ME(Rq_Client, __construct, arginfo_class_Rq_Client___construct, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Client(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Client", class_Rq_Client_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NOT_SERIALIZABLE;


	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "__construct", sizeof("__construct") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	return class_entry;
}
