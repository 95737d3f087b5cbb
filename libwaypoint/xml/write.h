/* Writes the canonical form of a network. */
#ifndef WAYPOINT_XML_WRITE_H
#define WAYPOINT_XML_WRITE_H

#include "model/store.h"
#include "support/text.h"

/* The root's attributes for a network in its own axes. They borrow its credit. */
header write_header_of(const wpt_network *network);

/* Sets `out->failed` when memory runs out. */
void write_network(text_buffer *out, const wpt_network *network, const header *head,
                   bool core_only);

/* write-recipe.c */
void write_recipe_attributes(text_buffer *out, const wpt_recipe *recipe);

#endif
