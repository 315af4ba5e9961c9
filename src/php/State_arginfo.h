/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 84f59fc3129bbb7b10f020136d2225c22c92933e */




static const zend_function_entry class_Rq_State_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_State(void)
{
	zend_class_entry *class_entry = zend_register_internal_enum("Rq\\State", IS_STRING, class_Rq_State_methods);

	zval enum_case_Ready_value;
	zend_string *enum_case_Ready_value_str = zend_string_init("ready", strlen("ready"), 1);
	ZVAL_STR(&enum_case_Ready_value, enum_case_Ready_value_str);
	zend_enum_add_case_cstr(class_entry, "Ready", &enum_case_Ready_value);

	zval enum_case_Delayed_value;
	zend_string *enum_case_Delayed_value_str = zend_string_init("delayed", strlen("delayed"), 1);
	ZVAL_STR(&enum_case_Delayed_value, enum_case_Delayed_value_str);
	zend_enum_add_case_cstr(class_entry, "Delayed", &enum_case_Delayed_value);

	zval enum_case_Blocked_value;
	zend_string *enum_case_Blocked_value_str = zend_string_init("blocked", strlen("blocked"), 1);
	ZVAL_STR(&enum_case_Blocked_value, enum_case_Blocked_value_str);
	zend_enum_add_case_cstr(class_entry, "Blocked", &enum_case_Blocked_value);

	zval enum_case_Running_value;
	zend_string *enum_case_Running_value_str = zend_string_init("running", strlen("running"), 1);
	ZVAL_STR(&enum_case_Running_value, enum_case_Running_value_str);
	zend_enum_add_case_cstr(class_entry, "Running", &enum_case_Running_value);

	zval enum_case_Done_value;
	zend_string *enum_case_Done_value_str = zend_string_init("done", strlen("done"), 1);
	ZVAL_STR(&enum_case_Done_value, enum_case_Done_value_str);
	zend_enum_add_case_cstr(class_entry, "Done", &enum_case_Done_value);

	zval enum_case_Dead_value;
	zend_string *enum_case_Dead_value_str = zend_string_init("dead", strlen("dead"), 1);
	ZVAL_STR(&enum_case_Dead_value, enum_case_Dead_value_str);
	zend_enum_add_case_cstr(class_entry, "Dead", &enum_case_Dead_value);

	return class_entry;
}
