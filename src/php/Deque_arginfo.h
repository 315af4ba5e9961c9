/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 7070e3c7e70358161509e2d2c580ab0f48af5ac0 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_Deque___construct, 0, 0, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_addLast, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Deque_addFirst arginfo_class_Rq_Deque_addLast

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_removeFirst, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Deque_removeLast arginfo_class_Rq_Deque_removeFirst

#define arginfo_class_Rq_Deque_getFirst arginfo_class_Rq_Deque_removeFirst

#define arginfo_class_Rq_Deque_getLast arginfo_class_Rq_Deque_removeFirst

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_getLength, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_isEmpty, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_makeEmpty, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_append, 0, 1, IS_LONG, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_takeFirst, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, count, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Deque_takeLast arginfo_class_Rq_Deque_takeFirst

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_toArray, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Deque_count arginfo_class_Rq_Deque_getLength

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Deque_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_Deque_jsonSerialize arginfo_class_Rq_Deque_toArray

#define arginfo_class_Rq_Deque___serialize arginfo_class_Rq_Deque_toArray

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_Deque___unserialize, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_Deque___set_state, 0, 1, Rq\\Deque, 0)
	ZEND_ARG_TYPE_INFO(0, values, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_Deque, __construct);
ZEND_METHOD(Rq_Deque, addLast);
ZEND_METHOD(Rq_Deque, addFirst);
ZEND_METHOD(Rq_Deque, removeFirst);
ZEND_METHOD(Rq_Deque, removeLast);
ZEND_METHOD(Rq_Deque, getFirst);
ZEND_METHOD(Rq_Deque, getLast);
ZEND_METHOD(Rq_Deque, getLength);
ZEND_METHOD(Rq_Deque, isEmpty);
ZEND_METHOD(Rq_Deque, makeEmpty);
ZEND_METHOD(Rq_Deque, append);
ZEND_METHOD(Rq_Deque, takeFirst);
ZEND_METHOD(Rq_Deque, takeLast);
ZEND_METHOD(Rq_Deque, toArray);
ZEND_METHOD(Rq_Deque, getIterator);
ZEND_METHOD(Rq_Deque, offsetExists);
ZEND_METHOD(Rq_Deque, offsetGet);
ZEND_METHOD(Rq_Deque, offsetSet);
ZEND_METHOD(Rq_Deque, offsetUnset);
ZEND_METHOD(Rq_Deque, __unserialize);
ZEND_METHOD(Rq_Deque, __set_state);


static const zend_function_entry class_Rq_Deque_methods[] = {
	ZEND_ME(Rq_Deque, __construct, arginfo_class_Rq_Deque___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, addLast, arginfo_class_Rq_Deque_addLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, addFirst, arginfo_class_Rq_Deque_addFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, removeFirst, arginfo_class_Rq_Deque_removeFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, removeLast, arginfo_class_Rq_Deque_removeLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, getFirst, arginfo_class_Rq_Deque_getFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, getLast, arginfo_class_Rq_Deque_getLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, getLength, arginfo_class_Rq_Deque_getLength, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, isEmpty, arginfo_class_Rq_Deque_isEmpty, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, makeEmpty, arginfo_class_Rq_Deque_makeEmpty, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, append, arginfo_class_Rq_Deque_append, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, takeFirst, arginfo_class_Rq_Deque_takeFirst, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, takeLast, arginfo_class_Rq_Deque_takeLast, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, toArray, arginfo_class_Rq_Deque_toArray, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Deque, count, getLength, arginfo_class_Rq_Deque_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, getIterator, arginfo_class_Rq_Deque_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, offsetExists, arginfo_class_Rq_Deque_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, offsetGet, arginfo_class_Rq_Deque_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, offsetSet, arginfo_class_Rq_Deque_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, offsetUnset, arginfo_class_Rq_Deque_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Deque, jsonSerialize, toArray, arginfo_class_Rq_Deque_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_Deque, __serialize, toArray, arginfo_class_Rq_Deque___serialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, __unserialize, arginfo_class_Rq_Deque___unserialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_Deque, __set_state, arginfo_class_Rq_Deque___set_state, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Deque(zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Deque", class_Rq_Deque_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES;
	zend_class_implements(class_entry, 4, class_entry_IteratorAggregate, class_entry_ArrayAccess, class_entry_Countable, class_entry_JsonSerializable);

	return class_entry;
}
