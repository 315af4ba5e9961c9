/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: fd23f64ea43795f2e8bcbd2abfbda0d09718ca86 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_DequeIterator___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_DequeIterator_current, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_DequeIterator_key, 0, 0, IS_LONG, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_DequeIterator_next, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_DequeIterator_rewind arginfo_class_Rq_DequeIterator_next

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_DequeIterator_valid, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_DequeIterator, __construct);
ZEND_METHOD(Rq_DequeIterator, current);
ZEND_METHOD(Rq_DequeIterator, key);
ZEND_METHOD(Rq_DequeIterator, next);
ZEND_METHOD(Rq_DequeIterator, rewind);
ZEND_METHOD(Rq_DequeIterator, valid);


static const zend_function_entry class_Rq_DequeIterator_methods[] = {
	ZEND_ME(Rq_DequeIterator, __construct, arginfo_class_Rq_DequeIterator___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rq_DequeIterator, current, arginfo_class_Rq_DequeIterator_current, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_DequeIterator, key, arginfo_class_Rq_DequeIterator_key, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_DequeIterator, next, arginfo_class_Rq_DequeIterator_next, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_DequeIterator, rewind, arginfo_class_Rq_DequeIterator_rewind, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_DequeIterator, valid, arginfo_class_Rq_DequeIterator_valid, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_DequeIterator(zend_class_entry *class_entry_Iterator)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "DequeIterator", class_Rq_DequeIterator_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_Iterator);

	return class_entry;
}
