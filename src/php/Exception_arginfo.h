/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 8aa3364e411d5c8282ce2d832b87acc55b055d91 */




static const zend_function_entry class_Rq_Exception_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_ConnectionException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_ServerException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_QueueFullException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_LeaseLostException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_LockException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Rq_TimeoutException_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Rq_Exception(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "Exception", class_Rq_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);

	return class_entry;
}

static zend_class_entry *register_class_Rq_ConnectionException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "ConnectionException", class_Rq_ConnectionException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Rq_ServerException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "ServerException", class_Rq_ServerException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Rq_QueueFullException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "QueueFullException", class_Rq_QueueFullException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Rq_LeaseLostException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "LeaseLostException", class_Rq_LeaseLostException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Rq_LockException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "LockException", class_Rq_LockException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_Rq_TimeoutException(zend_class_entry *class_entry_Rq_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rq", "TimeoutException", class_Rq_TimeoutException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rq_Exception);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}
