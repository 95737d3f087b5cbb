/* Keeping an object's tags, and reading words and measures from their values. */
#include "import/tag-set.h"

#include "support/array.h"
#include "support/number.h"
#include "support/text.h"

#include <math.h>
#include <string.h>

static const char *const keys[] = {"highway",
                                   "waterway",
                                   "oneway",
                                   "junction",
                                   "lanes",
                                   "lanes:forward",
                                   "lanes:backward",
                                   "lanes:both_ways",
                                   "turn:lanes",
                                   "turn:lanes:forward",
                                   "turn:lanes:backward",
                                   "maxspeed",
                                   "maxspeed:forward",
                                   "maxspeed:backward",
                                   "width",
                                   "shoulder",
                                   "shoulder:both",
                                   "shoulder:left",
                                   "shoulder:right",
                                   "shoulder:width",
                                   "median",
                                   "median:width",
                                   "divider",
                                   "traffic_calming",
                                   "bridge",
                                   "tunnel",
                                   "layer",
                                   "access",
                                   "vehicle",
                                   "motor_vehicle",
                                   "motorcar",
                                   "foot",
                                   "boat",
                                   "motorboat",
                                   "ship",
                                   "service",
                                   "area",
                                   "crossing",
                                   "direction",
                                   "stop",
                                   "entrance",
                                   "building",
                                   "type",
                                   "restriction",
                                   "restriction:motorcar",
                                   "except"};
_Static_assert(COUNT_OF(keys) == TAG_KEY_COUNT, "tag_set has a value for each key");

void tags_clear(tag_set *tags)
{
    for (size_t i = 0; tags->any && i < TAG_KEY_COUNT; i++)
        tags->values[i][0] = '\0';
    tags->any = false;
}

void tags_add(tag_set *tags, const char *key, size_t key_length, const char *value, size_t length)
{
    text_trim(&key, &key_length);
    text_trim(&value, &length);
    for (size_t i = 0; i < TAG_KEY_COUNT; i++) {
        if (!text_equal_ignoring_case(key, key_length, keys[i]))
            continue;
        size_t kept = length < TAG_VALUE_SIZE ? length : TAG_VALUE_SIZE - 1;
        for (size_t j = 0; j < kept; j++)
            tags->values[i][j] =
                (char)(value[j] >= 'A' && value[j] <= 'Z' ? value[j] - 'A' + 'a' : value[j]);
        tags->values[i][kept] = '\0';
        tags->any = true;
    }
}

const char *tag_value(const tag_set *tags, const char *key)
{
    for (size_t i = 0; tags->any && i < TAG_KEY_COUNT; i++)
        if (strcmp(keys[i], key) == 0)
            return tags->values[i];
    return "";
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

bool tag_is(const tag_set *tags, const char *key, const char *words)
{
    const char *value = tag_value(tags, key);
    return is_among(value, strcspn(value, ";"), words);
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
