#ifndef RQ_PHP_TASK_INFO_H
#define RQ_PHP_TASK_INFO_H

#include "src/php/module.h"
#include "src/store/inspection.h"

void rq_task_info_register(void);
void rq_task_info_create(zval *result, const rq_record *record);

#endif
