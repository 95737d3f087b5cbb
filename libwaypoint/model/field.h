/*
 * Descriptions of structs, field by field. Checking, copying, reading and writing all work from
 * them, so a new field is one line in layouts.c.
 */
#ifndef WAYPOINT_MODEL_FIELD_H
#define WAYPOINT_MODEL_FIELD_H

#include <waypoint/network.h>

typedef enum field_type {
    FIELD_NUMBER,        /* double */
    FIELD_INTEGER,       /* int32_t */
    FIELD_CHOICE,        /* an enum with `names` */
    FIELD_FLAG,          /* bool */
    FIELD_COLOUR,        /* uint32_t */
    FIELD_SEED,          /* uint64_t */
    FIELD_TURNS,         /* uint8_t[WPT_MAX_LANES] */
    FIELD_LANES,         /* uint16_t[WPT_MAX_LANES] */
    FIELD_MOVEMENT,      /* wpt_movement */
    FIELD_TEXT,          /* const char *; NULL is the same as "" */
    FIELD_IDS,           /* const wpt_id *, then a size_t count */
    FIELD_POINTS,        /* const wpt_point *, then a size_t count */
    FIELD_MOVEMENTS,     /* const wpt_movement *, then a size_t count */
    FIELD_RECIPE_POINTS, /* const wpt_recipe_point *, then a size_t count; never in a file */
} field_type;

enum {
    FIELD_ABOVE_MINIMUM = 1 << 0, /* the minimum itself is out of range */
    FIELD_MAY_DEFAULT = 1 << 1,   /* WPT_DEFAULT is allowed, though never in a file */
    FIELD_ALWAYS = 1 << 2,        /* written even where it has its default */
    FIELD_REQUIRED = 1 << 3,      /* and a file must give it */
    /* Older files may use its name for data of their own, so a value that is wrong is kept as that.
     */
    FIELD_ADDED_LATER = 1 << 4,
};

typedef struct field {
    const char *name; /* as in the file */
    size_t offset;
    field_type type;
    double minimum, maximum; /* for a list, the maximum is of its count */
    unsigned flags;
    uint32_t mask;            /* the public bit that names it, if any */
    const char *const *names; /* a choice's, up to `maximum` */
} field;

typedef struct layout {
    const field *fields;
    size_t count;
    const void *defaults;
    size_t size;
} layout;

/* What a text or a list field holds. */
typedef struct field_span {
    const void *items;
    size_t count;
} field_span;

field_span field_get_span(const field *which, const void *values);
void field_set_span(const field *which, void *values, field_span span);

/* The value of a number, an integer or a choice. */
double field_get_number(const field *which, const void *values);

bool field_equal(const field *which, const void *a, const void *b);

/* Copies a field that is neither a text nor a list. */
void field_assign(const field *which, void *to, const void *from);

/* These fail with WPT_ERROR_ARGUMENT or WPT_ERROR_LIMIT. */
wpt_status field_check_number(const field *which, double value, wpt_error *error);
wpt_status field_check(const field *which, const void *values, wpt_error *error);

/* Checks the fields whose mask is in `masks`, or with LAYOUT_ALL every one. */
#define LAYOUT_ALL UINT32_MAX
wpt_status layout_check(const layout *type, const void *values, uint32_t masks, wpt_error *error);
bool layout_equal(const layout *type, const void *a, const void *b);

/* Replaces borrowed texts and lists with copies. Without memory it empties them and gives false. */
bool layout_own(const wpt_allocator *allocator, const layout *type, void *values);
void layout_release(const wpt_allocator *allocator, const layout *type, void *values);

/* To and from a caller of the library. Texts and lists stay borrowed; taking does not check. */
void layout_give(const layout *type, const void *values, void *theirs, size_t their_size);
wpt_status layout_take(const layout *type, void *values, const void *theirs, wpt_error *error);

#endif
