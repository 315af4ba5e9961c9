/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: cc33aad828e0853210b2934ca3b786f99b280cd4 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_SharedDeque___construct, 0, 0, 2)
	ZEND_ARG_OBJ_TYPE_MASK(0, store, Rq\\Client, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_addLast, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_addFirst arginfo_class_Rq_SharedDeque_addLast

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_removeFirst, 0, 0, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait, IS_DOUBLE, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_removeLast arginfo_class_Rq_SharedDeque_removeFirst

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_getFirst, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_getLast arginfo_class_Rq_SharedDeque_getFirst

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_getLength, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_isEmpty, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_makeEmpty, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_append, 0, 1, IS_LONG, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_takeFirst, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, count, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_takeLast arginfo_class_Rq_SharedDeque_takeFirst

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_SharedDeque_toArray, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_count arginfo_class_Rq_SharedDeque_getLength

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_SharedDeque_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_SharedDeque_jsonSerialize arginfo_class_Rq_SharedDeque_toArray


ZEND_METHOD(Rq_SharedDeque, __construct);
ZEND_METHOD(Rq_SharedDeque, addLast);
ZEND_METHOD(Rq_SharedDeque, addFirst);
ZEND_METHOD(Rq_SharedDeque, removeFirst);
ZEND_METHOD(Rq_SharedDeque, removeLast);
ZEND_METHOD(Rq_SharedDeque, getFirst);
ZEND_METHOD(Rq_SharedDeque, getLast);
ZEND_METHOD(Rq_SharedDeque, getLength);
ZEND_METHOD(Rq_SharedDeque, isEmpty);
ZEND_METHOD(Rq_SharedDeque, makeEmpty);
ZEND_METHOD(Rq_SharedDeque, append);
ZEND_METHOD(Rq_SharedDeque, takeFirst);
ZEND_METHOD(Rq_SharedDeque, takeLast);
ZEND_METHOD(Rq_SharedDeque, toArray);
ZEND_METHOD(Rq_SharedDeque, getIterator);


static const zend_function_entry class_Rq_SharedDeque_methods[] = {
	ZEND_ME(Rq_SharedDeque, __construct, arginfo_class_Rq_SharedDeque___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, addLast, arginfo_class_Rq_SharedDeque_addLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, addFirst, arginfo_class_Rq_SharedDeque_addFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, removeFirst, arginfo_class_Rq_SharedDeque_removeFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, removeLast, arginfo_class_Rq_SharedDeque_removeLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, getFirst, arginfo_class_Rq_SharedDeque_getFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, getLast, arginfo_class_Rq_SharedDeque_getLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, getLength, arginfo_class_Rq_SharedDeque_getLength, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, isEmpty, arginfo_class_Rq_SharedDeque_isEmpty, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, makeEmpty, arginfo_class_Rq_SharedDeque_makeEmpty, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, append, arginfo_class_Rq_SharedDeque_append, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, takeFirst, arginfo_class_Rq_SharedDeque_takeFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, takeLast, arginfo_class_Rq_SharedDeque_takeLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, toArray, arginfo_class_Rq_SharedDeque_toArray, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_SharedDeque, count, getLength, arginfo_class_Rq_SharedDeque_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_SharedDeque, getIterator, arginfo_class_Rq_SharedDeque_getIterator, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_SharedDeque, jsonSerialize, toArray, arginfo_class_Rq_SharedDeque_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_SharedDeque(zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "SharedDeque", class_Rq_SharedDeque_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 3, class_entry_IteratorAggregate, class_entry_Countable, class_entry_JsonSerializable);


	zend_add_parameter_attribute(zend_hash_str_find_ptr(&class_entry->function_table, "__construct", sizeof("__construct") - 1), 0, ZSTR_KNOWN(ZEND_STR_SENSITIVEPARAMETER), 0);

	return class_entry;
}
