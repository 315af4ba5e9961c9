#ifndef PHP_RQ_H
#define PHP_RQ_H

#define PHP_RQ_VERSION "0.1.0"

extern zend_module_entry rq_module_entry;
#define phpext_rq_ptr &rq_module_entry

#endif
