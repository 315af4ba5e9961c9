/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 8f7c0420e9d7a2f5504763b326b5afd685f9f4ef */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Lock___construct, 0, 0, 2)
	ZEND_ARG_OBJ_TYPE_MASK(0, store, Rq\\Client, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ttl, IS_DOUBLE, 0, "10")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, renew, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, permits, IS_LONG, 0, "1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, owner, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_acquire, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait, IS_DOUBLE, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_release, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_run, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO(0, wait, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_extend, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, ttl, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_forceRelease, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Lock_isHeld arginfo_class_Rq_Lock_release

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_getHolders, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_getOwner, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Lock_getToken, 0, 0, IS_LONG, 1)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Lock, __construct);
ZEND_METHOD(Rq_Lock, acquire);
ZEND_METHOD(Rq_Lock, release);
ZEND_METHOD(Rq_Lock, run);
ZEND_METHOD(Rq_Lock, extend);
ZEND_METHOD(Rq_Lock, forceRelease);
ZEND_METHOD(Rq_Lock, isHeld);
ZEND_METHOD(Rq_Lock, getHolders);
ZEND_METHOD(Rq_Lock, getOwner);
ZEND_METHOD(Rq_Lock, getToken);


static const zend_function_entry class_Rq_Lock_methods[] = {
	ZEND_ME(Rq_Lock, __construct, arginfo_class_Rq_Lock___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, acquire, arginfo_class_Rq_Lock_acquire, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, release, arginfo_class_Rq_Lock_release, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, run, arginfo_class_Rq_Lock_run, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, extend, arginfo_class_Rq_Lock_extend, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, forceRelease, arginfo_class_Rq_Lock_forceRelease, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, isHeld, arginfo_class_Rq_Lock_isHeld, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, getHolders, arginfo_class_Rq_Lock_getHolders, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, getOwner, arginfo_class_Rq_Lock_getOwner, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Lock, getToken, arginfo_class_Rq_Lock_getToken, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Lock(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Lock", class_Rq_Lock_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;


	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "__construct", sizeof("__construct") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	return class_entry;
}
