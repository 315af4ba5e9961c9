/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 3804d1d62ecfa3168ab837cf2ec685ad7aa660c8 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Ssdb___construct, 0, 0, 1)
	ZEND_ARG_OBJ_TYPE_MASK(0, server, Rq\\Client, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_qpush, 0, 2, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, item, IS_MIXED, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, items, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_qpush_back arginfo_class_Rq_Ssdb_qpush

#define arginfo_class_Rq_Ssdb_qpush_front arginfo_class_Rq_Ssdb_qpush

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_qpop, 0, 1, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_qpop_front arginfo_class_Rq_Ssdb_qpop

#define arginfo_class_Rq_Ssdb_qpop_back arginfo_class_Rq_Ssdb_qpop

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_qfront, 0, 1, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_qback arginfo_class_Rq_Ssdb_qfront

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_qget, 0, 2, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_qsize arginfo_class_Rq_Ssdb_qfront

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_qslice, 0, 3, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, begin, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, end, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_qclear arginfo_class_Rq_Ssdb_qfront

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_hset, 0, 3, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_hget, 0, 2, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_hdel arginfo_class_Rq_Ssdb_hget

#define arginfo_class_Rq_Ssdb_hexists arginfo_class_Rq_Ssdb_hget

#define arginfo_class_Rq_Ssdb_hsize arginfo_class_Rq_Ssdb_qfront

#define arginfo_class_Rq_Ssdb_hgetall arginfo_class_Rq_Ssdb_qfront

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Ssdb_hincr, 0, 2, Rq\\SsdbResponse, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, by, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Ssdb_hclear arginfo_class_Rq_Ssdb_qfront

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_SsdbResponse___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SsdbResponse_ok, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SsdbResponse_not_found arginfo_class_Rq_SsdbResponse_ok


ZEND_METHOD(Rq_Ssdb, __construct);
ZEND_METHOD(Rq_Ssdb, qpush);
ZEND_METHOD(Rq_Ssdb, qpush_front);
ZEND_METHOD(Rq_Ssdb, qpop);
ZEND_METHOD(Rq_Ssdb, qpop_back);
ZEND_METHOD(Rq_Ssdb, qfront);
ZEND_METHOD(Rq_Ssdb, qback);
ZEND_METHOD(Rq_Ssdb, qget);
ZEND_METHOD(Rq_Ssdb, qsize);
ZEND_METHOD(Rq_Ssdb, qslice);
ZEND_METHOD(Rq_Ssdb, qclear);
ZEND_METHOD(Rq_Ssdb, hset);
ZEND_METHOD(Rq_Ssdb, hget);
ZEND_METHOD(Rq_Ssdb, hdel);
ZEND_METHOD(Rq_Ssdb, hexists);
ZEND_METHOD(Rq_Ssdb, hsize);
ZEND_METHOD(Rq_Ssdb, hgetall);
ZEND_METHOD(Rq_Ssdb, hincr);
ZEND_METHOD(Rq_Ssdb, hclear);
ZEND_METHOD(Rq_SsdbResponse, __construct);
ZEND_METHOD(Rq_SsdbResponse, ok);
ZEND_METHOD(Rq_SsdbResponse, not_found);


static const zend_function_entry class_Rq_Ssdb_methods[] = {
	ZEND_ME(Rq_Ssdb, __construct, arginfo_class_Rq_Ssdb___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qpush, arginfo_class_Rq_Ssdb_qpush, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Ssdb, qpush_back, qpush, arginfo_class_Rq_Ssdb_qpush_back, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qpush_front, arginfo_class_Rq_Ssdb_qpush_front, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qpop, arginfo_class_Rq_Ssdb_qpop, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Ssdb, qpop_front, qpop, arginfo_class_Rq_Ssdb_qpop_front, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qpop_back, arginfo_class_Rq_Ssdb_qpop_back, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qfront, arginfo_class_Rq_Ssdb_qfront, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qback, arginfo_class_Rq_Ssdb_qback, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qget, arginfo_class_Rq_Ssdb_qget, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qsize, arginfo_class_Rq_Ssdb_qsize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qslice, arginfo_class_Rq_Ssdb_qslice, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, qclear, arginfo_class_Rq_Ssdb_qclear, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hset, arginfo_class_Rq_Ssdb_hset, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hget, arginfo_class_Rq_Ssdb_hget, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hdel, arginfo_class_Rq_Ssdb_hdel, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hexists, arginfo_class_Rq_Ssdb_hexists, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hsize, arginfo_class_Rq_Ssdb_hsize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hgetall, arginfo_class_Rq_Ssdb_hgetall, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hincr, arginfo_class_Rq_Ssdb_hincr, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Ssdb, hclear, arginfo_class_Rq_Ssdb_hclear, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Rq_SsdbResponse_methods[] = {
	ZEND_ME(Rq_SsdbResponse, __construct, arginfo_class_Rq_SsdbResponse___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rq_SsdbResponse, ok, arginfo_class_Rq_SsdbResponse_ok, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SsdbResponse, not_found, arginfo_class_Rq_SsdbResponse_not_found, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Ssdb(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Ssdb", class_Rq_Ssdb_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;


	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "__construct", sizeof("__construct") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	return class_entry;
}

static zend_class_entry *register_class_Rq_SsdbResponse(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "SsdbResponse", class_Rq_SsdbResponse_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval property_cmd_default_value;
	ZVAL_UNDEF(&property_cmd_default_value);
	zend_string *property_cmd_name = zend_string_init("cmd", sizeof("cmd") - 1, 1);
	zend_declare_typed_property(class_entry, property_cmd_name, &property_cmd_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_cmd_name);

	zval property_code_default_value;
	ZVAL_UNDEF(&property_code_default_value);
	zend_string *property_code_name = zend_string_init("code", sizeof("code") - 1, 1);
	zend_declare_typed_property(class_entry, property_code_name, &property_code_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_code_name);

	zval property_data_default_value;
	ZVAL_UNDEF(&property_data_default_value);
	zend_string *property_data_name = zend_string_init("data", sizeof("data") - 1, 1);
	zend_declare_typed_property(class_entry, property_data_name, &property_data_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property_data_name);

	zval property_message_default_value;
	ZVAL_UNDEF(&property_message_default_value);
	zend_string *property_message_name = zend_string_init("message", sizeof("message") - 1, 1);
	zend_declare_typed_property(class_entry, property_message_name, &property_message_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING|MAY_BE_NULL));
	zend_string_release(property_message_name);

	return class_entry;
}
