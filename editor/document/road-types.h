/*
 * The road types that a designer can choose from: those that come with the library, and the file's.
 * One of the first joins the file when it is first used or changed. Needs no display.
 */
#ifndef EDITOR_ROAD_TYPES_H
#define EDITOR_ROAD_TYPES_H

#include "document/document.h"

/* A new array of wpt_road_type, which lasts until the network changes. Not in the file: id 0. */
GArray *road_types_list(Document *document);
/* `name` may be NULL, which is no type. */
bool road_types_find(Document *document, const char *name, wpt_road_type *type);
/* Translated if it came with the library. */
const char *road_types_title(Document *document, const char *name);

/* Within a step: the id of the type, which is added to the file if need be. */
wpt_status road_types_realise(Document *document, const char *name, int32_t *id, wpt_error *error);

/* Gives the selected roads a type, and their loose pavements with it. NULL takes the name away. */
wpt_status road_types_apply(Document *document, const char *name, wpt_error *error);

/* The type that a road drawn on from `anchor`, which may be WPT_NO_ID, would have. */
bool road_types_for_drawing(Document *document, wpt_id anchor, wpt_road_type *type);

/* Gives a new link that type, or else the pavements of the road that it carries on. */
wpt_status road_types_draw(Document *document, wpt_id anchor, wpt_link_ends link, wpt_error *error);

#endif
