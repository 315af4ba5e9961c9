#include "src/worker/cron.h"

#include <strings.h>
#include <time.h>

#include "src/base/memory.h"

enum { LAST_DAY = 0, SUNDAY_AT_END = 7, SHORT_NAME_SIZE = 3, SHOWN_SIZE = 100 };

#define SHOWN(bytes) (int)RQ_MIN((bytes).size, (size_t)SHOWN_SIZE), (bytes).data

typedef struct {
    const char *name;
    int least, most;
    const char *const *words; /* the names of the values from `least` on, ended by NULL */
    const char *takes;
} field_rule;

static const char *const month_names[] = {"january", "february",  "march",   "april",    "may",      "june", "july",
                                          "august",  "september", "october", "november", "december", NULL};
static const char *const weekday_names[] = {"sunday",   "monday", "tuesday",  "wednesday",
                                            "thursday", "friday", "saturday", NULL};

static const field_rule rules[RQ_CRON_FIELDS] = {
    [RQ_CRON_MINUTE] = {"minute", 0, 59, NULL, "values are 0-59"},
    [RQ_CRON_HOUR] = {"hour", 0, 23, NULL, "values are 0-23"},
    [RQ_CRON_DAY] = {"day of month", 1, 31, NULL, "values are 1-31, or L for the last"},
    [RQ_CRON_MONTH] = {"month", 1, 12, month_names, "values are 1-12 or JAN-DEC"},
    [RQ_CRON_WEEKDAY] = {"day of week", 0, SUNDAY_AT_END, weekday_names, "values are 0-7 or SUN-SAT"},
};

static const struct {
    const char *name, *fields;
} shorthands[] = {
    {"@yearly", "0 0 1 1 *"}, {"@annually", "0 0 1 1 *"}, {"@monthly", "0 0 1 * *"}, {"@weekly", "0 0 * * 0"},
    {"@daily", "0 0 * * *"},  {"@midnight", "0 0 * * *"}, {"@hourly", "0 * * * *"},
};

static uint64_t bit(int value)
{
    return UINT64_C(1) << value;
}

static bool has(const rq_cron *cron, rq_cron_field field, int value)
{
    return (cron->values[field] & bit(value)) != 0;
}

static bool is_word(rq_bytes text, const char *word)
{
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

static bool is_any(rq_bytes text)
{
    return is_word(text, "*") || is_word(text, "?");
}

/* Moves what precedes the separator, or everything, from `rest` to `head`. Tells whether there was a separator. */
static bool split(rq_bytes *rest, char separator, rq_bytes *head)
{
    const char *found = memchr(rest->data, separator, rest->size);
    size_t size = found ? (size_t)(found - rest->data) : rest->size;
    size_t used = found ? size + 1 : size;

    *head = (rq_bytes){rest->data, size};
    *rest = (rq_bytes){rest->data + used, rest->size - used};
    return found != NULL;
}

/* -1 unless it is one or two digits. */
static int read_number(rq_bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] < '0' || text.data[i] > '9') {
            return -1;
        }
    }
    return text.size == 1 || text.size == 2 ? (int)rq_bytes_to_integer(text) : -1;
}

/* -1 unless it is one of the field's values. */
static int read_value(const field_rule *rule, rq_bytes text)
{
    for (int i = 0; rule->words && rule->words[i]; i++) {
        if (is_word(text, rule->words[i]) ||
            (text.size == SHORT_NAME_SIZE && strncasecmp(text.data, rule->words[i], SHORT_NAME_SIZE) == 0)) {
            return rule->least + i;
        }
    }
    int value = read_number(text);

    return value >= rule->least && value <= rule->most ? value : -1;
}

/* Adds one item of a list to the field. Returns what is wrong with it, or NULL. */
static const char *add_item(rq_cron *cron, rq_cron_field field, rq_bytes item)
{
    const field_rule *rule = &rules[field];
    rq_bytes range;
    rq_bytes start;

    if (field == RQ_CRON_DAY && is_word(item, "L")) {
        cron->values[field] |= bit(LAST_DAY);
        return NULL;
    }
    bool stepped = split(&item, '/', &range);
    int step = stepped ? read_number(item) : 1;
    int first = rule->least;
    int last = rule->most;

    if (!is_word(range, "*")) {
        bool ranged = split(&range, '-', &start);

        first = read_value(rule, start);
        if (ranged) {
            last = read_value(rule, range);
        } else if (!stepped) {
            last = first;
        }
    }
    if (first < 0 || last < 0) {
        return rule->takes;
    }
    if (field == RQ_CRON_WEEKDAY && first > 0 && last == 0) {
        last = SUNDAY_AT_END;
    }
    if (first > last) {
        return "a range runs upwards; write one that wraps round as two, with a comma";
    }
    if (step < 1 || step > rule->most - rule->least + 1) {
        return "a step is a number from 1 to the count of the field's values";
    }
    for (int value = first; value <= last; value += step) {
        cron->values[field] |= bit(field == RQ_CRON_WEEKDAY ? value % SUNDAY_AT_END : value);
    }
    return NULL;
}

static bool parse_field(rq_cron *cron, rq_cron_field field, rq_bytes text, rq_error *error)
{
    rq_bytes rest = (field == RQ_CRON_DAY || field == RQ_CRON_WEEKDAY) && is_any(text) ? rq_bytes_of("*") : text;

    for (bool more = true; more;) {
        rq_bytes item;

        more = split(&rest, ',', &item);
        const char *problem = add_item(cron, field, item);

        if (problem) {
            return rq_error_set(error, RQ_ERROR_VALUE, "The cron expression has a bad %s field, \"%.*s\": %s",
                                rules[field].name, SHOWN(text), problem);
        }
    }
    return true;
}

/* Counts all the words, and keeps as many as there are fields. */
static size_t split_words(rq_bytes text, rq_bytes words[RQ_CRON_FIELDS])
{
    size_t count = 0;
    size_t start = 0;

    for (size_t i = 0; i <= text.size; i++) {
        if (i < text.size && text.data[i] != ' ' && (text.data[i] < '\t' || text.data[i] > '\r')) {
            continue;
        }
        if (i > start && count++ < RQ_CRON_FIELDS) {
            words[count - 1] = (rq_bytes){text.data + start, i - start};
        }
        start = i + 1;
    }
    return count;
}

static bool can_fire(const rq_cron *cron)
{
    static const int longest[] = {0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    for (int month = 1; month < (int)RQ_COUNT(longest); month++) {
        if (has(cron, RQ_CRON_MONTH, month) && (cron->values[RQ_CRON_DAY] & (bit(longest[month] + 1) - 1))) {
            return true;
        }
    }
    return cron->either_day;
}

bool rq_cron_parse(rq_cron *cron, rq_bytes text, rq_error *error)
{
    rq_bytes words[RQ_CRON_FIELDS];

    if (text.size > RQ_CRON_SIZE_LIMIT) {
        return rq_error_set(error, RQ_ERROR_VALUE, "A cron expression is at most %d bytes long", RQ_CRON_SIZE_LIMIT);
    }
    size_t count = split_words(text, words);

    for (size_t i = 0; count == 1 && i < RQ_COUNT(shorthands); i++) {
        if (is_word(words[0], shorthands[i].name)) {
            count = split_words(rq_bytes_of(shorthands[i].fields), words);
        }
    }
    if (count != RQ_CRON_FIELDS) {
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "The cron expression \"%.*s\" must have five fields (minute, hour, day of month, month, "
                            "day of week) or be @hourly, @daily, @weekly, @monthly or @yearly",
                            SHOWN(text));
    }
    *cron = (rq_cron){.either_day = !is_any(words[RQ_CRON_DAY]) && !is_any(words[RQ_CRON_WEEKDAY])};
    for (rq_cron_field field = 0; field < RQ_CRON_FIELDS; field++) {
        if (!parse_field(cron, field, words[field], error)) {
            return false;
        }
    }
    return can_fire(cron) ||
           rq_error_set(
               error, RQ_ERROR_VALUE,
               "The cron expression never fires: its day of month field, \"%.*s\", is past the end of \"%.*s\"",
               SHOWN(words[RQ_CRON_DAY]), SHOWN(words[RQ_CRON_MONTH]));
}

static struct tm calendar_of(time_t wall_s)
{
    struct tm calendar = {0};

    gmtime_r(&wall_s, &calendar);
    return calendar;
}

static bool matches_day(const rq_cron *cron, int64_t wall_s)
{
    struct tm today = calendar_of(wall_s);
    bool by_weekday = has(cron, RQ_CRON_WEEKDAY, today.tm_wday);
    bool by_day = has(cron, RQ_CRON_DAY, today.tm_mday) ||
                  (has(cron, RQ_CRON_DAY, LAST_DAY) && calendar_of(wall_s + RQ_CRON_DAY_S).tm_mday == 1);

    return has(cron, RQ_CRON_MONTH, today.tm_mon + 1) &&
           (cron->either_day ? by_day || by_weekday : by_day && by_weekday);
}

int64_t rq_cron_next(const rq_cron *cron, int64_t wall_s)
{
    int64_t into_day_s = (wall_s % RQ_CRON_DAY_S + RQ_CRON_DAY_S) % RQ_CRON_DAY_S;
    int minute = (int)(into_day_s / 60) + 1;

    for (int64_t midnight_s = wall_s - into_day_s;; midnight_s += RQ_CRON_DAY_S, minute = 0) {
        if (!matches_day(cron, midnight_s)) {
            continue;
        }
        for (; minute < RQ_CRON_DAY_S / 60; minute++) {
            if (has(cron, RQ_CRON_HOUR, minute / 60) && has(cron, RQ_CRON_MINUTE, minute % 60)) {
                return midnight_s + (int64_t)minute * 60;
            }
        }
    }
}

bool rq_cron_is_hourly(const rq_cron *cron)
{
    return cron->values[RQ_CRON_HOUR] == bit(24) - 1;
}
