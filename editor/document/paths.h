/* Strings links together into paths, as a designer sees them. Needs no display. */
#ifndef EDITOR_PATHS_H
#define EDITOR_PATHS_H

#include "document/document.h"

/*
 * The whole path that a link is part of, as a new array of wpt_id in order. If `to` is WPT_NO_ID,
 * the path that `from` is on. A loop lists its first waypoint again at the end.
 */
GArray *path_through(Document *document, wpt_id from, wpt_id to);

/*
 * Strings the links, each listed once, into such arrays. A path runs the way that most of its
 * one-way links do, or else as it was drawn.
 */
GPtrArray *paths_among(Document *document, const wpt_link_ends *links, size_t count);

#endif
