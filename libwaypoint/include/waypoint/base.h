/* What every Waypoint header shares: ids, positions, and how a call reports failure. */
#ifndef WAYPOINT_BASE_H
#define WAYPOINT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DLL_EXPORT)
#define WPT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WPT_API __attribute__((visibility("default")))
#else
#define WPT_API
#endif

#ifdef __cplusplus
#define WPT_BEGIN_DECLS extern "C" {
#define WPT_END_DECLS }
#else
#define WPT_BEGIN_DECLS
#define WPT_END_DECLS
#endif

#define WPT_VERSION_MAJOR 0
#define WPT_VERSION_MINOR 1
#define WPT_VERSION_PATCH 0
#define WPT_VERSION_NUMBER (WPT_VERSION_MAJOR * 10000 + WPT_VERSION_MINOR * 100 + WPT_VERSION_PATCH)

WPT_BEGIN_DECLS

/* Of the library that is running: such as "1.2.3", and as WPT_VERSION_NUMBER has it. */
WPT_API const char *wpt_version(void);
WPT_API uint32_t wpt_version_number(void);

/* A waypoint's id, 0 to 2,147,483,647. It is never renumbered and never reused. */
typedef int32_t wpt_id;
#define WPT_NO_ID (-1)

/* A position. Each call says in which units and axes. */
typedef struct wpt_point {
    double x, y, z;
} wpt_point;

/* A kind of way, and with it the kind of agent that uses it. */
typedef enum wpt_kind {
    WPT_KIND_ROAD,     /* cars */
    WPT_KIND_FOOTPATH, /* pedestrians */
    WPT_KIND_WATERWAY, /* boats */
} wpt_kind;

/* Later releases may add values: treat any that you do not know as a failure. */
typedef enum wpt_status {
    WPT_OK,
    WPT_ERROR_MEMORY,    /* an allocation failed */
    WPT_ERROR_ARGUMENT,  /* a value is out of range, or the call makes no sense here */
    WPT_ERROR_NOT_FOUND, /* no such waypoint, link, agent, name or route */
    WPT_ERROR_IO,        /* the system refused to read or write */
    WPT_ERROR_FORMAT,    /* the input is damaged or ambiguous */
    WPT_ERROR_VERSION,   /* the input comes from a later release */
    WPT_ERROR_LIMIT,     /* the input is past a documented limit */
    WPT_ERROR_NO_ROOM,   /* the agents do not fit */
    WPT_ERROR_CANCELLED, /* the caller asked to stop */
} wpt_status;

/*
 * A call that can fail returns a status and takes a wpt_error last, which may be NULL. It fills
 * the error only on failure, and then leaves its objects as they were unless it says otherwise.
 * The caller owns the struct, and there is nothing in it to free.
 */
typedef struct wpt_error {
    wpt_status status;
    int32_t line;      /* in the input, from 1; 0 where there is none */
    char message[504]; /* UTF-8, ready to show, with the file and line where there are any */
} wpt_error;

/*
 * A game's own memory. `allocate` gives a block that is aligned as malloc()'s are, or NULL; the
 * size is never 0. `release` never gets NULL. Both run on the thread that called the library. This
 * struct does not grow.
 */
typedef struct wpt_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *memory);
    void *context;
} wpt_allocator;

WPT_END_DECLS

#endif
