/* A document and its tools with no display, and a hand that works them. */
#ifndef TESTS_EDITOR_DESK_H
#define TESTS_EDITOR_DESK_H

#include "document/query.h"
#include "support/support.h"
#include "tools/toolbox.h"

typedef struct Desk {
    Document *document;
    Selection *selection;
    EditOptions *options;
    Toolbox *toolbox;
    bool shift, control;  /* held for what follows */
    char *message;        /* the latest that the designer was shown, or NULL */
    const Command *asked; /* the latest that a tool asked about, with its answers */
    void *answers;
} Desk;

/* New and empty for each test. A pixel is 0.25 units, and the grid 10. */
extern Desk desk;
void desk_add_fixture(TCase *tests);

wpt_network *network(void);
size_t waypoint_count(void);
/*
 * A crossroads at the origin, id 1, with arms of 100 to the east (2), north (3), west (4) and
 * south (5). The east arm goes on to 6, at (200, 50).
 */
void load_crossroads(void);
void load_text(const char *xml);

void pointer_press(double x, double y, int clicks);
void pointer_move(double x, double y);
void pointer_release(double x, double y);
void click(double x, double y);
void double_click(double x, double y);
void drag(double from_x, double from_y, double to_x, double to_y);

void select_ids(const wpt_id *ids, size_t count);
#define SELECT(...)                                                                                \
    select_ids((wpt_id[]){__VA_ARGS__}, sizeof((wpt_id[]){__VA_ARGS__}) / sizeof(wpt_id))
wpt_id selected(void);
size_t selected_count(void);

/* Fails the test unless the command succeeds. */
void run(const char *command, void *answers);

/* The network as it would be saved, but for the line that an undo need not restore. Free it. */
char *saved_text(void);
/* Notes the network's state. The second then checks that one undo step leads back, and redoes it.
 */
void before_step(void);
void assert_one_step(void);
void assert_unchanged(void);

/* Runs the main loop until `done` says so. */
void wait_until(bool (*done)(void));

#define ASSERT_AT(id, at_x, at_y)                                                                  \
    do {                                                                                           \
        ck_assert_double_eq_tol(query_position(desk.document, id).x, at_x, 1e-6);                  \
        ck_assert_double_eq_tol(query_position(desk.document, id).y, at_y, 1e-6);                  \
    } while (0)

bool linked(wpt_id from, wpt_id to);

#endif
