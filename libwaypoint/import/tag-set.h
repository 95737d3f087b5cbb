/* The tags of one OpenStreetMap object. */
#ifndef WAYPOINT_IMPORT_TAG_SET_H
#define WAYPOINT_IMPORT_TAG_SET_H

#include <stdbool.h>
#include <stddef.h>

enum {
    TAG_KEY_COUNT = 46,
    TAG_VALUE_SIZE = 256, /* OpenStreetMap allows 255 characters */
};

/* The values for the keys that matter: trimmed, in lower case, and "" where absent. */
typedef struct tag_set {
    char values[TAG_KEY_COUNT][TAG_VALUE_SIZE];
    bool any;
} tag_set;

/* A list of these ends with a NULL name. */
typedef struct unit {
    const char *name;
    double factor;
} unit;

void tags_clear(tag_set *tags);
void tags_add(tag_set *tags, const char *key, size_t key_length, const char *value, size_t length);
const char *tag_value(const tag_set *tags, const char *key);

/* Spaces divide the words. Of a tag's values "a;b", only the first counts. */
bool is_among(const char *value, size_t length, const char *words);
bool tag_is(const tag_set *tags, const char *key, const char *words);

/* Whether it is there and does not say no. */
bool tag_is_set(const tag_set *tags, const char *key);

/* The first of a tag's values, such as "30 mph" or "3,5", times its unit's factor; or NAN. */
double read_measure(const char *value, const unit *units);

#endif
