/* The tags of one OpenStreetMap object. */
#ifndef WAYPOINT_IMPORT_TAG_SET_H
#define WAYPOINT_IMPORT_TAG_SET_H

#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_TAGS = 96, /* that matter, on one object */
    TAG_KEY_SIZE = 48,
    TAG_VALUE_SIZE = 256,           /* OpenStreetMap allows 255 characters */
    NAME_SIZE = 4 * TAG_VALUE_SIZE, /* and in a name they need not be ASCII */
};

/* The tags that can matter, trimmed and in lower case; and the name as it was written. */
typedef struct tag_set {
    struct {
        char key[TAG_KEY_SIZE], value[TAG_VALUE_SIZE];
    } items[MOST_TAGS];
    size_t count;
    char name[NAME_SIZE];
} tag_set;

/* A list of these ends with a NULL name. */
typedef struct unit {
    const char *name;
    double factor;
} unit;

void tags_clear(tag_set *tags);
void tags_add(tag_set *tags, const char *key, size_t key_length, const char *value, size_t length);

/* "" where it is absent. The second looks for the key `stem` followed by `suffix`. */
const char *tag_value(const tag_set *tags, const char *key);
const char *tag_value_with(const tag_set *tags, const char *stem, const char *suffix);

/* The first of some keys, with spaces between, that is there with that suffix. */
const char *tag_first_of(const tag_set *tags, const char *stems, const char *suffix);

/* Spaces divide the words. Of a tag's values "a;b", only the first counts. */
bool is_among(const char *value, size_t length, const char *words);
bool tag_is(const tag_set *tags, const char *key, const char *words);
bool value_is(const char *value, const char *words);

/* Whether any of a tag's values is among the words. */
bool tag_has(const tag_set *tags, const char *key, const char *words);

/* Whether it is there and does not say no. */
bool tag_is_set(const tag_set *tags, const char *key);

/* The first of a tag's values, such as "30 mph" or "3,5", times its unit's factor; or NAN. */
double read_measure(const char *value, const unit *units);

#endif
