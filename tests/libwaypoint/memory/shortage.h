/* Makes one chosen allocation fail. The linker sends the libraries' malloc() calls here. */
#ifndef TESTS_LIBWAYPOINT_MEMORY_SHORTAGE_H
#define TESTS_LIBWAYPOINT_MEMORY_SHORTAGE_H

#include "../helpers.h"

/* Lets `allowed` allocations succeed, and fails the next. */
void shortage_begin(size_t allowed);

/*
 * Returns whether the shortage struck. Fails the test unless `status` is then WPT_ERROR_MEMORY,
 * with a message in `failure`, or WPT_OK from a call that managed without.
 */
bool shortage_end(wpt_status status);

/* Runs `attempt` with its first allocation failing, then its second, and so on until it needs no
 * more. It must free what it makes: the sanitizer build finds any leak. */
void starve(wpt_status (*attempt)(const void *data), const void *data);

#endif
