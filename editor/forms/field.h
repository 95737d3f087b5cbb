/* Describes the members of a struct that a designer edits, so that forms can be tables. */
#ifndef EDITOR_FIELD_H
#define EDITOR_FIELD_H

#include "document/document.h"

typedef enum FieldType {
    FIELD_NUMBER,       /* double, in the field's `unit` */
    FIELD_LENGTH,       /* double, in file units */
    FIELD_SPEED,        /* double, in file units a second */
    FIELD_METRIC_SPEED, /* double, in metres a second */
    FIELD_PERCENT,      /* double, 1 for 100% */
    FIELD_INTEGER,      /* int32_t */
    FIELD_SWITCH,       /* bool */
    FIELD_CHOICE,       /* int32_t or an enum: an index into the choices */
    FIELD_TEXT,         /* const char * */
    FIELD_COLOUR,       /* uint32_t, 0xRRGGBB */
} FieldType;

/* Texts are not yet translated. A table of fields ends with one that has no label. */
typedef struct Field {
    const char *label;
    FieldType type;
    size_t offset;
    const char *tooltip;
    const char *unit;
    /* If not NULL the field may be left empty, which stores WPT_DEFAULT, and then shows this. */
    const char *if_empty;
    double minimum, maximum;           /* as typed; both 0 leave the check to the library */
    const char *const *choices;        /* ends with NULL */
    GStrv (*list_choices)(Document *); /* for choices that depend on the network */
    bool (*applies)(const void *record);
    uint32_t tag; /* for the table's owner, such as a wpt_field */
    bool single;  /* offered only while one thing is selected */
} Field;

typedef struct FieldValue {
    double number;    /* of all types but text */
    const char *text; /* borrowed */
} FieldValue;

FieldValue field_read(const Field *field, const void *record);
void field_write(const Field *field, void *record, FieldValue value);
bool field_values_equal(FieldValue a, FieldValue b);

/* Translated, and "" if there is none. */
const char *field_unit(const Field *field, Document *document);
/* Translated. The caller frees them. */
GStrv field_choices(const Field *field, Document *document);

/* For the types that are typed in. The caller frees the text. */
char *field_format(const Field *field, Document *document, FieldValue value);
wpt_status field_parse(const Field *field, Document *document, const char *text, FieldValue *value,
                       wpt_error *error);

/* The names of the values of wpt_kind and wpt_drive, as choices. */
extern const char *const field_kinds[];
extern const char *const field_driving_sides[];

#endif
