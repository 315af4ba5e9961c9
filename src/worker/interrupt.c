#include "src/worker/interrupt.h"

#include <php.h>

bool rq_interrupt_run(void)
{
    if (!EG(exception) && zend_atomic_bool_exchange_ex(&EG(vm_interrupt), false)) {
        if (zend_atomic_bool_load_ex(&EG(timed_out))) {
            zend_timeout();
        }
        if (zend_interrupt_function) {
            zend_interrupt_function(EG(current_execute_data));
        }
    }
    return !EG(exception);
}
