/* The listers of the side bar's sections. Each lists nothing where it does not apply. */
#ifndef EDITOR_LISTERS_H
#define EDITOR_LISTERS_H

#include "forms/cells.h"

/* For the selected waypoints. */
void list_neighbours(Cells *cells, Document *document, void *data);
void list_turns(Cells *cells, Document *document, void *data);
void list_stop_approaches(Cells *cells, Document *document, void *data);
void list_stop_users(Cells *cells, Document *document, void *data);
void list_signal_heading(Cells *cells, Document *document, void *data);
void list_phases(Cells *cells, Document *document, void *data);
/* Also for the selected links. */
void list_properties(Cells *cells, Document *document, void *data);

/* For the selected waypoints or links. */
void list_shape(Cells *cells, Document *document, void *data);

/* For the junction at the selected waypoint. */
void list_junction(Cells *cells, Document *document, void *data);
void list_plan_advice(Cells *cells, Document *document, void *data);

/* For the selected links. */
void list_directions(Cells *cells, Document *document, void *data);
void list_turn_lanes(Cells *cells, Document *document, void *data);
void list_access(Cells *cells, Document *document, void *data);

void list_groups(Cells *cells, Document *document, void *data);
void list_orders(Cells *cells, Document *document, void *data);
/* For the selected order. */
void list_order_stops(Cells *cells, Document *document, void *data);

/* The compass point, such as "NE", in which `arm` lies from `id`. Translated. */
const char *lister_bearing(Document *document, wpt_id id, wpt_id arm);

#endif
