#include "src/php/State.h"

#include <Zend/zend_enum.h>

#include "src/php/State_arginfo.h"

zend_class_entry *rq_state_class;

void rq_state_register(void)
{
    rq_state_class = register_class_Rq_State();
}

rq_state rq_state_of(zend_object *enum_case)
{
    return rq_state_named(rq_bytes_of_string(Z_STR_P(zend_enum_fetch_case_value(enum_case))));
}

zend_object *rq_state_case(rq_state state)
{
    char name[16];

    (void)snprintf(name, sizeof name, "%c%s", rq_state_names[state][0] - 'a' + 'A', rq_state_names[state] + 1);
    return zend_enum_get_case_cstr(rq_state_class, name);
}
