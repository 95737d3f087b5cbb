/* Transactions, the steps that they become, and undoing and redoing those. */
#include "model/rect.h"
#include "model/store.h"
#include "support/text.h"

#include <stdlib.h>

static void step_free(history_step *step)
{
    for (size_t i = 0; i < step->log.count; i++)
        log_entry_free(&step->log.items[i]);
    free(step->log.items);
    free(step->label);
    *step = (history_step){0};
}

static void drop_steps_from(history *past, size_t first)
{
    while (past->steps.count > first)
        step_free(&past->steps.items[--past->steps.count]);
}

void history_free(history *past)
{
    drop_steps_from(past, 0);
    step_free(&past->open);
    free(past->steps.items);
    free(past->transactions.items);
    free(past->listeners.items);
}

static void tell_history(const wpt_network *network)
{
    log_tell(network, WPT_SUBJECT_HISTORY, WPT_NO_ID, RECT_EMPTY);
}

/* It takes all the memory that the commit will need. */
wpt_status wpt_network_begin(wpt_network *network, const char *label, wpt_error *error)
{
    history *past = &network->history;
    if (network->allocator)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("A network in a game’s own memory cannot be edited, but a copy of it can"));
    if (!ARRAY_RESERVE(past->transactions, past->transactions.count + 1))
        return FAIL_MEMORY(error);
    if (past->transactions.count == 0 && !past->off) {
        if (!ARRAY_RESERVE(past->steps, past->done + 1))
            return FAIL_MEMORY(error);
        past->open.label = text_copy(label ? label : "");
        if (!past->open.label)
            return FAIL_MEMORY(error);
    }
    past->transactions.items[past->transactions.count++] =
        (transaction){past->open.log.count, network->next_id};
    return WPT_OK;
}

static void close_step(wpt_network *network)
{
    history *past = &network->history;
    if (past->open.log.count == 0) {
        step_free(&past->open);
        return;
    }
    if (past->off || !past->open.label) {
        step_free(&past->open);
        past->saved = WPT_NO_INDEX;
    } else {
        drop_steps_from(past, past->done);
        if (past->saved > past->done)
            past->saved = WPT_NO_INDEX;
        past->steps.items[past->steps.count++] = past->open;
        past->done++;
        past->open = (history_step){0};
    }
    tell_history(network);
}

void wpt_network_commit(wpt_network *network)
{
    history *past = &network->history;
    if (past->transactions.count == 0)
        return;
    size_t depth = --past->transactions.count;
    if (depth == 0)
        close_step(network);
    else
        log_merge(network, past->transactions.items[depth].start,
                  past->transactions.items[depth - 1].start);
}

void wpt_network_cancel(wpt_network *network)
{
    history *past = &network->history;
    if (past->transactions.count == 0)
        return;
    size_t start = past->transactions.items[past->transactions.count - 1].start;
    size_t end = past->open.log.count;
    bool had_shaped = false;
    for (size_t i = end; i-- > start;) {
        log_swap(network, &past->open.log.items[i]);
        had_shaped = had_shaped || past->open.log.items[i].shaped;
    }
    for (size_t i = 0; had_shaped && i < start; i++)
        past->open.log.items[i].shaped = false;
    past->open.log.count = start;
    if (end > start)
        log_announce(network, past->open.log.items + start, end - start, true);
    for (size_t i = start; i < end; i++)
        log_entry_free(&past->open.log.items[i]);
    wpt_network_commit(network);
}

wpt_status wpt_network_end(wpt_network *network, wpt_status status)
{
    if (status == WPT_OK)
        wpt_network_commit(network);
    else
        wpt_network_cancel(network);
    return status;
}

bool wpt_network_in_transaction(const wpt_network *network)
{
    return network->history.transactions.count > 0;
}

wpt_status edit_begin(wpt_network *network, const char *label, wpt_error *error)
{
    history *past = &network->history;
    size_t depth = past->transactions.count;
    if (depth == 0 || past->transactions.items[depth - 1].edits == 0)
        TRY(wpt_network_begin(network, !past->off && depth == 0 ? _(label) : NULL, error));
    past->transactions.items[past->transactions.count - 1].edits++;
    return WPT_OK;
}

wpt_status edit_end(wpt_network *network, wpt_status status)
{
    history *past = &network->history;
    if (--past->transactions.items[past->transactions.count - 1].edits > 0)
        return status;
    transaction ending = past->transactions.items[past->transactions.count - 1];
    if (status != WPT_OK)
        network->next_id = ending.next_id;
    else if (past->open.log.count > ending.start)
        log_announce(network, past->open.log.items + ending.start,
                     past->open.log.count - ending.start, false);
    return wpt_network_end(network, status);
}

wpt_status edit_end_allocating(wpt_network *network, bool allocated, wpt_error *error)
{
    return edit_end(network, allocated ? WPT_OK : FAIL_MEMORY(error));
}

const char *wpt_network_undo_label(const wpt_network *network)
{
    const history *past = &network->history;
    bool possible = past->done > 0 && !wpt_network_in_transaction(network);
    return possible ? past->steps.items[past->done - 1].label : NULL;
}

const char *wpt_network_redo_label(const wpt_network *network)
{
    const history *past = &network->history;
    bool possible = past->done < past->steps.count && !wpt_network_in_transaction(network);
    return possible ? past->steps.items[past->done].label : NULL;
}

static void replay(wpt_network *network, history_step *step, bool backwards)
{
    size_t count = step->log.count;
    for (size_t i = 0; i < count; i++)
        log_swap(network, &step->log.items[backwards ? count - 1 - i : i]);
    log_announce(network, step->log.items, count, true);
    tell_history(network);
}

bool wpt_network_undo(wpt_network *network)
{
    if (!wpt_network_undo_label(network))
        return false;
    replay(network, &network->history.steps.items[--network->history.done], true);
    return true;
}

bool wpt_network_redo(wpt_network *network)
{
    if (!wpt_network_redo_label(network))
        return false;
    replay(network, &network->history.steps.items[network->history.done++], false);
    return true;
}

void wpt_network_keep_history(wpt_network *network, bool keep)
{
    history *past = &network->history;
    drop_steps_from(past, 0);
    past->saved = past->saved == past->done ? 0 : WPT_NO_INDEX;
    past->done = 0;
    past->off = !keep;
    tell_history(network);
}

bool wpt_network_is_modified(const wpt_network *network)
{
    return network->history.saved != network->history.done || network->history.open.log.count > 0;
}

void wpt_network_mark_saved(wpt_network *network)
{
    history *past = &network->history;
    past->saved = past->open.log.count == 0 ? past->done : WPT_NO_INDEX;
    tell_history(network);
}

void wpt_network_mark_modified(wpt_network *network)
{
    network->history.saved = WPT_NO_INDEX;
    tell_history(network);
}

uint64_t wpt_network_revision(const wpt_network *network)
{
    return network->history.revision;
}

wpt_status wpt_network_add_listener(wpt_network *network, wpt_listener listener, void *data,
                                    wpt_error *error)
{
    if (!listener)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("“%s” is missing"), "listener");
    if (!ARRAY_PUSH(network->history.listeners, (subscriber){listener, data}))
        return FAIL_MEMORY(error);
    return WPT_OK;
}

void wpt_network_remove_listener(wpt_network *network, wpt_listener listener, void *data)
{
    history *past = &network->history;
    for (size_t i = 0; i < past->listeners.count; i++)
        if (past->listeners.items[i].call == listener && past->listeners.items[i].data == data) {
            ARRAY_REMOVE(past->listeners, i);
            return;
        }
}
