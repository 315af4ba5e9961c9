#ifndef RQ_CLIENT_VERBS_H
#define RQ_CLIENT_VERBS_H

#include <strings.h>

#include "src/base/error.h"
#include "src/php/client/batch.h"

/* Redis reads its words in any case. */
static inline bool rq_word_is(rq_bytes word, const char *wanted)
{
    return word.size == strlen(wanted) && strncasecmp(word.data, wanted, word.size) == 0;
}

/*
 * Sets the effect and the blocking time of the last command in `args` from its words, so that they hold whichever
 * method wrote it. Refuses one after which replies would no longer match commands.
 */
bool rq_verb_inspect(const rq_args *args, rq_command *command, rq_error *error);

#endif
