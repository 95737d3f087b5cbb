/* Binds a table of fields to things in the document, one or many. Needs no display. */
#ifndef EDITOR_SHEET_H
#define EDITOR_SHEET_H

#include "forms/field.h"

typedef struct Sheet {
    const char *undo_label; /* not yet translated */
    const Field *fields;
    size_t record_size;
    /* Fills the record of the thing at `index`. False past the last. */
    bool (*get)(Document *document, size_t index, void *record);
    /* Stores a record in which `field` has changed. */
    wpt_status (*set)(Document *document, const void *record, const Field *field, wpt_error *error);
    /* Optional: whether the value is a default and not the thing's own. */
    bool (*inherits)(const void *record, const Field *field);
} Sheet;

/* As `index`: all the things of the sheet. */
#define SHEET_ALL WPT_NO_INDEX

/* What one field holds across the things. The value lasts until the network changes. */
typedef struct FieldSummary {
    FieldValue value;
    bool applies, mixed, inherited;
} FieldSummary;

/* One summary for each field. The caller frees the array. */
FieldSummary *sheet_summarise(const Sheet *sheet, Document *document, size_t index);
FieldSummary *sheet_summarise_record(const Field *fields, const void *record);
/* Sets a field in all the things to which it applies, as one undo step, or says why not. */
bool sheet_apply(const Sheet *sheet, Document *document, size_t index, const Field *field,
                 FieldValue value);

/* These edit what is selected. */
extern const Sheet waypoint_sheet, signal_sheet, link_sheet, obstacle_sheet, group_sheet,
    order_sheet;
extern const Sheet ring_sheet, road_sheet;
/* This edits the options' `shown_road_type`. */
extern const Sheet road_type_sheet;
/* These edit the network as a whole. An agent type's index is the sheet's. */
extern const Sheet settings_sheet, backdrop_sheet, agent_type_sheet;
/* This edits the document's options, and the spacing of the grid. */
extern const Sheet options_sheet;

/* The names of the network's agent types, to show. The caller frees them. */
GStrv sheet_agent_type_names(Document *document);

#endif
