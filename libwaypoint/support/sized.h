/* Passing structs that start with their size to and from callers built with other releases. */
#ifndef WAYPOINT_SUPPORT_SIZED_H
#define WAYPOINT_SUPPORT_SIZED_H

#include "support/error.h"

#include <string.h>

/* Fills the caller's struct from ours, with zeroes in any fields that we do not know. */
static inline void sized_give(void *theirs, size_t their_size, const void *ours, size_t our_size)
{
    if (their_size < sizeof(size_t))
        return;
    /* A copy of a constant size is several times quicker. */
    if (their_size >= our_size)
        memcpy(theirs, ours, our_size);
    else
        memcpy(theirs, ours, their_size);
    if (their_size > our_size)
        memset((char *)theirs + our_size, 0, their_size - our_size);
    memcpy(theirs, &their_size, sizeof their_size);
}

/*
 * For calls that are made by the million: where to build a struct. That is the caller's own if it
 * is of our release, since copying what has just been written field by field stalls the processor.
 */
static inline void *sized_place(void *theirs, size_t their_size, void *spare, size_t our_size)
{
    return their_size == our_size ? theirs : spare;
}

/* Gives what was built there, if the caller does not have it already. */
static inline void sized_finish(void *theirs, size_t their_size, const void *place, size_t our_size)
{
    if (place != theirs)
        sized_give(theirs, their_size, place, our_size);
}

/* Lays the caller's struct over ours, which holds the defaults for fields that theirs lacks. */
static inline wpt_status sized_take(void *ours, size_t our_size, const void *theirs,
                                    wpt_error *error)
{
    size_t their_size = 0;
    if (theirs)
        memcpy(&their_size, theirs, sizeof their_size);
    if (their_size <= sizeof(size_t))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A struct is missing, or its size is not set"));
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    memcpy(ours, &our_size, sizeof our_size);
    return WPT_OK;
}

#endif
