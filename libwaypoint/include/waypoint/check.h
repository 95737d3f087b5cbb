/* Finding what is wrong with a network, and mending it where the way is obvious. */
#ifndef WAYPOINT_CHECK_H
#define WAYPOINT_CHECK_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

typedef enum wpt_level {
    WPT_LEVEL_WARNING, /* traffic runs, but perhaps not as meant */
    WPT_LEVEL_ERROR,
} wpt_level;

/* A problem's strings and ids belong to its list. */
typedef struct wpt_problem {
    size_t size;
    wpt_level level;
    const char *code;        /* such as "near-miss": never translated, never changed */
    const char *message;     /* a sentence for the user */
    const char *fix;         /* a label for what wpt_problems_fix() would do, or "" if nothing */
    const wpt_id *waypoints; /* those concerned, the one to look at first */
    size_t waypoint_count;
    wpt_point position; /* the place to look at */
    const char *title;  /* a few words for all problems with this code */
} wpt_problem;

typedef struct wpt_problems wpt_problems;

/*
 * Lists the problems, errors first. It takes time in step with the network's size, and only reads
 * it, so a copy can be checked on another thread and the list used with the original.
 */
WPT_API wpt_status wpt_network_check(const wpt_network *network, wpt_problems **problems,
                                     wpt_error *error);

/* Only the quick checks of why agents may not fit or spread: wrong-scale and few-round-trips. */
WPT_API wpt_status wpt_network_check_start(const wpt_network *network, wpt_problems **problems,
                                           wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_problems_free(wpt_problems *problems);

WPT_API size_t wpt_problems_count(const wpt_problems *problems);
WPT_API size_t wpt_problems_error_count(const wpt_problems *problems);
WPT_API bool wpt_problems_get(const wpt_problems *problems, size_t index, wpt_problem *problem,
                              size_t size);

/*
 * Mends one problem, as one step of the history. The list does not change. It fails if the problem
 * has no fix, or if its waypoints or links have gone since the check.
 */
WPT_API wpt_status wpt_problems_fix(const wpt_problems *problems, size_t index,
                                    wpt_network *network, wpt_error *error);

/*
 * Mends every problem with this code that has a fix, as one step of the history. It checks again
 * as it goes, since one fix can change the next. `fixed` may be NULL.
 */
WPT_API wpt_status wpt_network_fix_all(wpt_network *network, const char *code, size_t *fixed,
                                       wpt_error *error);

WPT_END_DECLS

#endif
