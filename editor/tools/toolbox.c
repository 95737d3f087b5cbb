/* Hands the pointer to the chosen tool, and makes each gesture one undo step. */
#include "tools/tool.h"

#include "document/point.h"

#include <string.h>

#define DRAG_THRESHOLD_PIXELS 4

struct Toolbox {
    const Tool *tool;
    Gesture gesture;
};

void gesture_begin_step(Gesture *gesture, const char *label)
{
    if (!gesture->in_step)
        document_begin(gesture->document, label);
    gesture->in_step = true;
}

static void end_gesture(Gesture *gesture, wpt_status status)
{
    bool in_step = gesture->in_step;
    gesture->held = gesture->dragging = gesture->in_step = false;
    if (in_step)
        document_end(gesture->document, status, NULL);
}

bool gesture_check(Gesture *gesture, wpt_status status)
{
    if (status != WPT_OK) {
        end_gesture(gesture, status);
        document_say(gesture->document, "%s", gesture->error.message);
    }
    return status == WPT_OK;
}

void gesture_reset(Gesture *gesture)
{
    if (gesture->state)
        memset(gesture->state, 0, gesture->state_size);
}

static void on_replaced(Toolbox *self)
{
    self->gesture.in_step = false; /* it went with the old network */
    end_gesture(&self->gesture, WPT_ERROR_CANCELLED);
    gesture_reset(&self->gesture);
}

Toolbox *toolbox_new(Document *document, ToolAsk ask, void *data)
{
    Toolbox *self = g_new0(Toolbox, 1);
    self->gesture = (Gesture){.document = document, .ask = ask, .ask_data = data};
    toolbox_choose(self, select_tool.name);
    g_signal_connect_swapped(document, "replaced", G_CALLBACK(on_replaced), self);
    return self;
}

void toolbox_free(Toolbox *self)
{
    toolbox_interrupt(self);
    g_signal_handlers_disconnect_by_data(self->gesture.document, self);
    g_free(self->gesture.state);
    g_free(self);
}

void toolbox_choose(Toolbox *self, const char *name)
{
    static const Tool *const tools[] = {&select_tool,   &draw_tool,     &curve_tool,
                                        &grid_tool,     &obstacle_tool, &order_tool,
                                        &junction_tool, &slip_tool,     &backdrop_tool};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (tools[i] == self->tool || !g_str_equal(tools[i]->name, name))
            continue;
        toolbox_interrupt(self);
        self->tool = tools[i];
        g_free(self->gesture.state);
        self->gesture.state = g_malloc0(tools[i]->state_size);
        self->gesture.state_size = tools[i]->state_size;
        EditOptions *options = document_get_options(self->gesture.document);
        if (options->edits_junction != (self->tool == &junction_tool)) {
            options->edits_junction = !options->edits_junction;
            document_options_changed(self->gesture.document);
        }
    }
}

const char *toolbox_get_name(const Toolbox *self)
{
    return self->tool->name;
}

static void dispatch(Toolbox *self, void (*handler)(Gesture *))
{
    if (handler)
        handler(&self->gesture);
    if (self->gesture.in_step)
        document_progress(self->gesture.document);
}

void toolbox_press(Toolbox *self, const Pointer *pointer)
{
    Gesture *gesture = &self->gesture;
    toolbox_interrupt(self);
    gesture->now = gesture->pressed = *pointer;
    gesture->hovering = gesture->held = true;
    dispatch(self, self->tool->press);
}

void toolbox_move(Toolbox *self, const Pointer *pointer)
{
    Gesture *gesture = &self->gesture;
    gesture->now = *pointer;
    gesture->hovering = true;
    if (gesture->held &&
        plane_distance(gesture->pressed.at, pointer->at) > DRAG_THRESHOLD_PIXELS * pointer->pixel)
        gesture->dragging = true;
    if (gesture->dragging)
        dispatch(self, self->tool->drag);
}

void toolbox_release(Toolbox *self, const Pointer *pointer)
{
    toolbox_move(self, pointer);
    if (self->gesture.held)
        dispatch(self, self->tool->release);
    end_gesture(&self->gesture, WPT_OK);
}

void toolbox_leave(Toolbox *self)
{
    self->gesture.hovering = false;
}

const Pointer *toolbox_get_pointer(const Toolbox *self)
{
    return self->gesture.hovering ? &self->gesture.now : NULL;
}

bool toolbox_interrupt(Toolbox *self)
{
    bool held = self->gesture.held;
    end_gesture(&self->gesture, WPT_ERROR_CANCELLED);
    return held;
}

void toolbox_escape(Toolbox *self)
{
    if (toolbox_interrupt(self) || (self->tool->escape && self->tool->escape(&self->gesture)))
        return;
    if (self->tool == &select_tool)
        selection_clear(document_get_selection(self->gesture.document));
    toolbox_choose(self, select_tool.name);
}

void toolbox_confirm(Toolbox *self)
{
    if (self->gesture.held)
        return;
    dispatch(self, self->tool->confirm);
    end_gesture(&self->gesture, WPT_OK);
}

const char *toolbox_get_hint(const Toolbox *self)
{
    return self->tool->hint(&self->gesture);
}

void toolbox_sketch(const Toolbox *self, const Sketch *sketch)
{
    if (self->tool->sketch)
        self->tool->sketch(&self->gesture, sketch);
}
