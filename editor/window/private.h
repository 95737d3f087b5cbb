/* What the files that make up the window share. Each `_init` adds that file's actions. */
#ifndef EDITOR_WINDOW_PRIVATE_H
#define EDITOR_WINDOW_PRIVATE_H

#include "canvas/canvas.h"
#include "document/draft.h"
#include "document/file-watch.h"
#include "panels/problems.h"
#include "preview/preview-ui.h"
#include "tools/toolbox.h"
#include "window/window.h"

#include <glib/gi18n.h>

typedef struct Job Job;

/* Something to do later. `path` may be NULL. */
typedef void (*WindowStep)(Window *self, const char *path);

typedef struct Pending {
    WindowStep step; /* NULL if nothing is pending */
    char *path;
} Pending;

struct _Window {
    GtkApplicationWindow parent;

    /* From the template. */
    GtkWidget *menu_bar, *toolbar_holder, *middle, *notices, *stage, *overlay, *welcome, *toast;
    GtkWidget *side_bar, *upper_pages, *lower_pages, *side_split;
    GtkWidget *inspector_page, *traffic_page, *groups_page, *orders_page, *problems_page;
    GtkWidget *problems_tab, *hint, *coordinates, *job_box, *job_label, *job_cancel;

    Document *document;
    Toolbox *toolbox;
    WpCanvas *canvas;
    WpPreviewUi *preview;
    GMenuModel *menus;
    GMenu *recent_menu;
    GtkWidget *context_menu, *road_type_chooser;
    Problems *problems;
    GtkWidget *problems_section, *profile;

    Autosave *autosave;
    FileWatch *watch;
    Draft *offered_draft;
    Job *job;           /* the one that is running, or NULL */
    Pending after_job;  /* what waits for it */
    Pending after_save; /* what waits for the unsaved work to be saved or given up */

    GArray *painted_selection; /* the waypoints that the canvas shows as selected, or NULL */
    WpBackdrop *backdrop;
    char *backdrop_path; /* of that image, or of the one being read */
    guint toast_timer;
    bool has_told_of_trips;
};

/* window.c */
void window_update(Window *self); /* the title, the status bar and which actions are enabled */
void window_update_status(Window *self); /* all that a move of the pointer changes */
void window_say(Window *self, const char *text);

/* actions.c */
typedef struct WindowAction {
    const char *name;
    void (*run)(Window *self);
} WindowAction;

void window_actions_init(Window *self);
void window_actions_update(Window *self);
void window_add_actions(Window *self, const WindowAction *actions, size_t count);
void window_enable(Window *self, const char *action, bool enabled);
/* Ends any drag and takes in what is half typed, as is right before any action. */
void window_finish_input(Window *self);
void window_choose_tool(Window *self, const char *name);
/* Runs a command, or shows why it failed. */
void window_run(Window *self, const char *command, void *answers);
/* A ToolAsk: asks a command's questions and runs it. `data` is the window. */
void window_ask(const Command *command, const void *answers, void *data);

/* options.c */
void window_options_init(Window *self);
bool window_option_is_on(Window *self, const char *name);

/* view.c */
void window_view_init(Window *self);
void window_view_apply_options(Window *self);
void window_reveal_selection(Window *self);
void window_zoom_to_selection(Window *self);
void window_show_place(wpt_point place, void *data);

/* input.c */
void window_input_init(Window *self);

/* clipboard.c */
void window_clipboard_init(Window *self);

/* files.c */
void window_files_init(Window *self);
void window_list_recent(Window *self);
/* Puts a network in. If there have been edits since `revision`, a new window gets it instead. */
Window *window_take_network(Window *self, wpt_network *network, const char *path, bool modified,
                            uint64_t revision);

/* saving.c */
void window_saving_init(Window *self);
/* Takes the step once unsaved work has been saved or given up. */
void window_confirm_discard(Window *self, WindowStep step, const char *path);

/* import.c */
void window_import_init(Window *self);
void window_import(Window *self, const char *path);

/* export.c */
void window_export_init(Window *self);

/* export-job.c */
/* Writes the target with this absolute path, or all targets for NULL. */
void window_export_to(Window *self, const char *path);
/* Writes those that repeat on every save. */
void window_export_repeated(Window *self);

/* images.c */
void window_images_init(Window *self);
void window_set_backdrop(Window *self, const char *path);

/* trips-notice.c */
void window_trips_notice_init(Window *self);
void window_update_trips_notice(Window *self);

/* recovery.c */
void window_recovery_init(Window *self);

#endif
