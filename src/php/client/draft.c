#include "src/php/client/draft.h"

#include "src/base/memory.h"
#include "src/php/Exception.h"
#include "src/php/client/verbs.h"

static bool convert(zend_execute_data *execute_data, uint32_t index, const zend_arg_info *declared)
{
    zval *value = ZEND_CALL_ARG(execute_data, index + 1);

    ZVAL_DEREF(value);
    if (!ZEND_TYPE_IS_SET(declared->type) || ZEND_TYPE_CONTAINS_CODE(declared->type, Z_TYPE_P(value)) ||
        ZEND_ARG_SEND_MODE(declared)) {
        return true;
    }
    if (!zend_verify_scalar_type_hint(ZEND_TYPE_PURE_MASK(declared->type), value, ZEND_ARG_USES_STRICT_TYPES(),
                                      false)) {
        zend_string *type = zend_type_to_string(declared->type);
        zend_argument_type_error(index + 1, "must be of type %s, %s given", ZSTR_VAL(type), zend_zval_type_name(value));
        zend_string_release(type);
    }
    return !EG(exception);
}

bool rq_draft_check(zend_execute_data *execute_data)
{
    const zend_function *function = EX(func);
    uint32_t declared = function->common.num_args;
    uint32_t most = function->common.fn_flags & ZEND_ACC_VARIADIC ? UINT32_MAX : declared;

    if (ZEND_NUM_ARGS() < function->common.required_num_args || ZEND_NUM_ARGS() > most) {
        zend_wrong_parameters_count_error(function->common.required_num_args, most);
        return false;
    }
    if (EX_CALL_INFO() & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS) {
        zend_unexpected_extra_named_error();
        return false;
    }
    for (uint32_t i = 0; i < ZEND_NUM_ARGS(); i++) {
        if (!convert(execute_data, i, &function->common.arg_info[RQ_MIN(i, declared)])) {
            return false;
        }
    }
    return true;
}

bool rq_draft_begin(rq_draft *draft, rq_session *session, zend_execute_data *execute_data, rq_bytes verb,
                    rq_shape shape)
{
    if (!rq_draft_check(execute_data) || !rq_session_has_server(session) || !rq_session_is_free(session)) {
        return false;
    }
    *draft = (rq_draft){
        .session = session,
        .args = &session->batch.args,
        .command = rq_batch_begin(&session->batch, verb, shape),
        .values = ZEND_CALL_ARG(execute_data, 1),
        .count = ZEND_NUM_ARGS(),
    };
    return true;
}

bool rq_draft_end(rq_draft *draft)
{
    rq_error error;

    if (EG(exception) || draft->has_nothing) {
        return false;
    }
    if (!rq_verb_inspect(draft->args, &draft->command, &error)) {
        rq_exception_throw(&error);
        return false;
    }
    rq_batch_add(&draft->session->batch, &draft->command);
    return true;
}
