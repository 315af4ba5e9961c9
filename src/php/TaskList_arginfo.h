/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 4d3e0e990b1285f9f59008cca6893973a6abeaac */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rq_TaskList___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_TaskList_getTask, 0, 0, Rq\\Task, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_TaskList_getLength, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_TaskList_count arginfo_class_Rq_TaskList_getLength

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_TaskList_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rq_TaskList_confirmAll arginfo_class_Rq_TaskList_getLength

#define arginfo_class_Rq_TaskList_release arginfo_class_Rq_TaskList_getLength

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rq_TaskList_getName, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rq_TaskList_getQueue, 0, 0, Rq\\Queue, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rq_TaskList, __construct);
ZEND_METHOD(Rq_TaskList, getTask);
ZEND_METHOD(Rq_TaskList, getLength);
ZEND_METHOD(Rq_TaskList, getIterator);
ZEND_METHOD(Rq_TaskList, confirmAll);
ZEND_METHOD(Rq_TaskList, release);
ZEND_METHOD(Rq_TaskList, getName);
ZEND_METHOD(Rq_TaskList, getQueue);


static const zend_function_entry class_Rq_TaskList_methods[] = {
	ZEND_ME(Rq_TaskList, __construct, arginfo_class_Rq_TaskList___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rq_TaskList, getTask, arginfo_class_Rq_TaskList_getTask, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, getLength, arginfo_class_Rq_TaskList_getLength, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rq_TaskList, count, getLength, arginfo_class_Rq_TaskList_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, getIterator, arginfo_class_Rq_TaskList_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, confirmAll, arginfo_class_Rq_TaskList_confirmAll, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, release, arginfo_class_Rq_TaskList_release, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, getName, arginfo_class_Rq_TaskList_getName, ZEND_ACC_PUBLIC)
	ZEND_ME(Rq_TaskList, getQueue, arginfo_class_Rq_TaskList_getQueue, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_TaskList(zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "TaskList", class_Rq_TaskList_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 2, class_entry_Countable, class_entry_IteratorAggregate);

	return class_entry;
}
