/* Keeping an object's tags, and reading words and measures from their values. */
#include "import/tags/tag-set.h"

#include "support/number.h"
#include "support/text.h"

#include <math.h>
#include <string.h>

/* What a key that matters has before its first colon. */
static const char FAMILIES[] =
    "highway building lanes oneway maxspeed access barrier bicycle boat bridge bus busway crossing "
    "day_on direction divider entrance except foot give_way height hour_on junction layer location "
    "locked median motor_vehicle motorboat motorcar psv railway restriction service ship shoulder "
    "stop taxi traffic_calming traffic_sign traffic_signals tunnel turn type vehicle waterway "
    "width "
    "area kerb parking red_turn zone";

void tags_clear(tag_set *tags)
{
    tags->count = 0;
    tags->name[0] = '\0';
}

static void copy_in_lower_case(char *to, size_t size, const char *from, size_t length)
{
    size_t kept = length < size ? length : size - 1;
    for (size_t i = 0; i < kept; i++)
        to[i] = (char)(from[i] >= 'A' && from[i] <= 'Z' ? from[i] - 'A' + 'a' : from[i]);
    to[kept] = '\0';
}

void tags_add(tag_set *tags, const char *key, size_t key_length, const char *value, size_t length)
{
    text_trim(&key, &key_length);
    text_trim(&value, &length);
    if (text_equal_ignoring_case(key, key_length, "name") && length < NAME_SIZE) {
        memcpy(tags->name, value, length);
        tags->name[length] = '\0';
    }
    if (tags->count == MOST_TAGS || key_length >= TAG_KEY_SIZE)
        return;
    char *stored = tags->items[tags->count].key;
    copy_in_lower_case(stored, TAG_KEY_SIZE, key, key_length);
    if (is_among(stored, strcspn(stored, ":"), FAMILIES) || strcmp(stored, "source:maxspeed") == 0)
        copy_in_lower_case(tags->items[tags->count++].value, TAG_VALUE_SIZE, value, length);
}

/* Of a key that is there twice, the last counts. */
static const char *find_value(const tag_set *tags, const char *stem, size_t length,
                              const char *suffix)
{
    for (size_t i = tags->count; i-- > 0;) {
        const char *key = tags->items[i].key;
        if (strncmp(key, stem, length) == 0 && strcmp(key + length, suffix) == 0)
            return tags->items[i].value;
    }
    return "";
}

const char *tag_value_with(const tag_set *tags, const char *stem, const char *suffix)
{
    return find_value(tags, stem, strlen(stem), suffix);
}

const char *tag_value(const tag_set *tags, const char *key)
{
    return tag_value_with(tags, key, "");
}

const char *tag_first_of(const tag_set *tags, const char *stems, const char *suffix)
{
    const char *value = "";
    while (*stems && !*value) {
        size_t length = strcspn(stems, " ");
        value = find_value(tags, stems, length, suffix);
        stems += length + (stems[length] == ' ');
    }
    return value;
}

bool is_among(const char *value, size_t length, const char *words)
{
    text_trim(&value, &length);
    while (*words) {
        size_t word = strcspn(words, " ");
        if (word == length && memcmp(words, value, length) == 0)
            return true;
        words += word + (words[word] == ' ');
    }
    return false;
}

bool value_is(const char *value, const char *words)
{
    return is_among(value, strcspn(value, ";"), words);
}

bool tag_is(const tag_set *tags, const char *key, const char *words)
{
    return value_is(tag_value(tags, key), words);
}

bool tag_has(const tag_set *tags, const char *key, const char *words)
{
    for (const char *value = tag_value(tags, key);; value++) {
        size_t length = strcspn(value, ";,");
        if (is_among(value, length, words))
            return true;
        value += length;
        if (!*value)
            return false;
    }
}

bool tag_is_set(const tag_set *tags, const char *key)
{
    return *tag_value(tags, key) && !tag_is(tags, key, "no false 0");
}

double read_measure(const char *value, const unit *units)
{
    char digits[TAG_VALUE_SIZE];
    size_t length = strspn(value, "+-0123456789.,");
    for (size_t i = 0; i < length; i++)
        digits[i] = (char)(value[i] == ',' ? '.' : value[i]);
    double number;
    if (!number_read(digits, length, &number))
        return NAN;
    const char *rest = value + length;
    size_t rest_length = *rest == '\'' ? 1 : strcspn(rest, ";|");
    text_trim(&rest, &rest_length);
    for (; units->name; units++)
        if (text_equal_ignoring_case(rest, rest_length, units->name))
            return number * units->factor;
    return NAN;
}
