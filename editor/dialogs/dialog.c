/* A small window with some content and a row of buttons, and its two commonest uses. */
#include "dialogs/dialog.h"

#include "forms/form.h"

#include <glib/gi18n.h>

#define TEXT_COLUMNS 56
#define MOST_TEXT_PIXELS 420

struct _Dialog {
    GtkWindow parent;
    GtkBox *content, *buttons;
    GtkLabel *error;
    void *data;
};

G_DEFINE_FINAL_TYPE(Dialog, dialog, GTK_TYPE_WINDOW)

static void dialog_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), EDITOR_TYPE_DIALOG);
    G_OBJECT_CLASS(dialog_parent_class)->dispose(object);
}

static void dialog_class_init(DialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/waypoint/Editor/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, Dialog, content);
    gtk_widget_class_bind_template_child(widget_class, Dialog, buttons);
    gtk_widget_class_bind_template_child(widget_class, Dialog, error);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void dialog_init(Dialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

Dialog *dialog_new(GtkWindow *parent, const char *title)
{
    return g_object_new(EDITOR_TYPE_DIALOG, "transient-for", parent, "title", title, NULL);
}

void dialog_add(Dialog *self, GtkWidget *widget)
{
    gtk_box_append(self->content, widget);
}

static GtkWidget *paragraph_new(const char *text)
{
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(text, -1));
    return g_object_new(GTK_TYPE_LABEL, "label", valid, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", TEXT_COLUMNS,
                        "max-width-chars", TEXT_COLUMNS, NULL);
}

void dialog_add_text(Dialog *self, const char *heading, const char *text)
{
    if (heading) {
        GtkWidget *label = paragraph_new(heading);
        gtk_widget_add_css_class(label, "heading");
        dialog_add(self, label);
    }
    GtkWidget *body = paragraph_new(text);
    int height;
    gtk_widget_measure(body, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    if (height > MOST_TEXT_PIXELS)
        body = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", body, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "min-content-height", MOST_TEXT_PIXELS, NULL);
    dialog_add(self, body);
}

typedef struct Button {
    Dialog *dialog;
    DialogAction action;
} Button;

static void on_clicked(GtkWidget *widget, Button *button)
{
    if (!button->action || button->action(button->dialog, button->dialog->data))
        gtk_window_close(GTK_WINDOW(button->dialog));
}

GtkWidget *dialog_add_button(Dialog *self, const char *label, ButtonRole role, DialogAction action)
{
    GtkWidget *widget = gtk_button_new_with_mnemonic(label);
    Button *button = g_memdup2(&(Button){self, action}, sizeof(Button));
    g_object_set_data_full(G_OBJECT(widget), "button", button, g_free);
    g_signal_connect(widget, "clicked", G_CALLBACK(on_clicked), button);
    gtk_box_append(self->buttons, widget);
    if (role == BUTTON_DESTRUCTIVE)
        gtk_widget_add_css_class(widget, "destructive-action");
    if (role == BUTTON_DEFAULT) {
        gtk_widget_add_css_class(widget, "suggested-action");
        gtk_window_set_default_widget(GTK_WINDOW(self), widget);
    }
    return widget;
}

void dialog_set_data(Dialog *self, void *data, GDestroyNotify free_data)
{
    self->data = data;
    g_object_set_data_full(G_OBJECT(self), "data", data, free_data);
}

void dialog_show_error(Dialog *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->error, valid);
    gtk_widget_set_visible(GTK_WIDGET(self->error), *text);
}

void dialog_tell(GtkWindow *parent, const char *heading, const char *text)
{
    Dialog *self = dialog_new(parent, g_get_application_name());
    dialog_add_text(self, heading, text);
    gtk_window_set_focus(GTK_WINDOW(self),
                         dialog_add_button(self, _("_Close"), BUTTON_DEFAULT, NULL));
    gtk_window_present(GTK_WINDOW(self));
}

typedef struct Interview {
    Form *form;
    void *answers;
    DialogAccept accept;
    void *data;
    GDestroyNotify free_data;
} Interview;

static void interview_free(gpointer data)
{
    Interview *interview = data;
    if (interview->free_data)
        interview->free_data(interview->data);
    g_free(interview->answers);
    g_free(interview);
}

static bool on_accept(Dialog *self, void *data)
{
    Interview *interview = data;
    wpt_error error;
    if (form_finish(interview->form, &error) &&
        interview->accept(gtk_window_get_transient_for(GTK_WINDOW(self)), interview->answers,
                          interview->data, &error))
        return true;
    dialog_show_error(self, error.message);
    return false;
}

void dialog_ask(GtkWindow *parent, Document *document, const char *title,
                const Questions *questions, const void *answers, DialogAccept accept, void *data,
                GDestroyNotify free_data)
{
    Dialog *self = dialog_new(parent, title);
    Interview *interview = g_new(Interview, 1);
    *interview = (Interview){NULL, g_memdup2(answers, questions->size), accept, data, free_data};
    interview->form =
        EDITOR_FORM(form_new_for_record(document, questions->fields, interview->answers));
    dialog_set_data(self, interview, interview_free);
    dialog_add(self, GTK_WIDGET(interview->form));
    dialog_add_button(self, _("_Cancel"), BUTTON_PLAIN, NULL);
    dialog_add_button(self, _(questions->verb), BUTTON_DEFAULT, on_accept);
    gtk_window_present(GTK_WINDOW(self));
}
