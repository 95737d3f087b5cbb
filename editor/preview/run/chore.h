/* Slow work on a run. A large run is lent to another thread for it, so that the window lives on. */
#pragma once

#include "preview/run/run.h"

typedef enum {
    WP_CHORE_RECORD,     /* saves `moment` */
    WP_CHORE_RECORD_NEW, /* the same, for a state that the designer has altered */
    WP_CHORE_MOVE,       /* to `bake`, and then does as the one before */
    WP_CHORE_RESTORE,    /* from `moment` */
} WpChoreKind;

typedef struct WpChore WpChore;
typedef void (*WpChoreDone)(WpChore *chore, void *data);

/* It owns all that it points to. */
struct WpChore {
    WpChoreKind kind;
    WpRun run;
    WpBake *bake;
    WpMoment moment;
    size_t state_size;    /* a guess */
    GArray *light_blocks; /* for the painter; found if NULL, and again after a move */
    wpt_status status;
    wpt_error error;

    WpChoreDone done;
    void *data;
};

void wp_chore_do(WpChore *chore);
void wp_chore_clear(WpChore *chore);

/*
 * Takes what `chore` owns and does it on another thread. Then, on this one, `done` takes what it
 * wants of the returned chore before that is freed. To abandon the chore, set its `done` to NULL.
 */
WpChore *wp_chore_start(const WpChore *chore);
