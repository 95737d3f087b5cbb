/* Tells known elements from foreign ones, and keeps the foreign as text. */
#include "xml/reader.h"

#include "xml/elements.h"
#include "xml/markup.h"

#include <string.h>

enum {
    MOST_NOTES = 100
};

wpt_status reader_note(reader *in, int32_t line, const char *format, ...)
{
    wpt_network *network = in->network;
    if (network->notes.count > MOST_NOTES)
        return WPT_OK;
    wpt_error note;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&note, WPT_OK, format, arguments);
    va_end(arguments);
    if (network->notes.count == MOST_NOTES)
        error_set(&note, WPT_OK, _("There are more such problems, which are not listed"));
    error_locate(&note, in->name, line);
    char *text = text_copy_with(in->allocator, note.message, strlen(note.message));
    if (text && ARRAY_PUSH(network->notes, text))
        return WPT_OK;
    memory_free(in->allocator, text);
    return FAIL_MEMORY(in->error);
}

static element find_element(const tag *start, element parent)
{
    size_t length = strlen(start->name);
    if (start->prefix)
        return ELEMENT_COUNT;
    for (element which = 0; which < ELEMENT_ROOT; which++) {
        const element_rule *rule = &element_rules[which];
        if (rule->parent == parent && text_equal_ignoring_case(start->name, length, rule->name))
            return !rule->mark || tag_find(start, rule->mark, NULL) ? which : ELEMENT_COUNT;
    }
    bool american = text_equal_ignoring_case(start->name, length, "neighbors");
    return parent == ELEMENT_WAYPOINT && american ? ELEMENT_NEIGHBOURS : ELEMENT_COUNT;
}

static bool in_value(reader *in)
{
    return in->depth > 0 && element_is_value(reader_top(in)->element);
}

static void move_text(text_buffer *to, text_buffer *from)
{
    if (from->length > 0)
        text_add_part(to, from->text, from->length);
    to->failed = to->failed || from->failed;
    text_truncate(from, 0);
}

/* Foreign things have a line each, except within a value, where white space would count. */
static text_buffer *begin_foreign(reader *in)
{
    text_buffer *inside = &reader_top(in)->foreign[FOREIGN_INSIDE];
    move_text(inside, &in->comments);
    markup_indent(inside, in_value(in) ? 0 : in->depth);
    return inside;
}

static void end_foreign(reader *in)
{
    text_add(&reader_top(in)->foreign[FOREIGN_INSIDE], in_value(in) ? "" : "\n");
}

/* The buffer for what is within a foreign element. */
static text_buffer *foreign_content(reader *in)
{
    text_buffer *inside = &reader_top(in)->foreign[FOREIGN_INSIDE];
    text_add(inside, in->foreign_tag_open ? ">" : "");
    in->foreign_tag_open = false;
    return inside;
}

static void keep_stray_text(reader *in)
{
    if (in->text.length == 0 || in_value(in))
        return;
    span text = span_trim((span){in->text.text, in->text.length});
    if (text.length > 0) {
        markup_text(begin_foreign(in), text.text, text.length);
        end_foreign(in);
        reader_top(in)->has_text = true;
    }
    text_truncate(&in->text, 0);
}

static void add_namespaces(text_buffer *out, const tag *start)
{
    for (size_t i = 0; i < start->namespace_count; i++) {
        const char *prefix = start->namespaces[2 * i], *address = start->namespaces[2 * i + 1];
        markup_attribute(out, prefix ? "xmlns" : NULL, prefix ? prefix : "xmlns", address,
                         address ? strlen(address) : 0);
    }
}

static wpt_status start_foreign(reader *in, const tag *start)
{
    if (in->depth + in->foreign_depth >= WPT_MAX_NESTING)
        return FAIL(in->error, WPT_ERROR_LIMIT,
                    _("Elements are nested too deeply: the limit is %d"), WPT_MAX_NESTING);
    if (!in->nested_waypoint_line && !start->prefix &&
        text_equal_ignoring_case(start->name, strlen(start->name), "waypoint"))
        in->nested_waypoint_line = in->line;
    text_buffer *out = in->foreign_depth > 0 ? foreign_content(in) : begin_foreign(in);
    text_add(out, "<");
    markup_name(out, start->prefix, start->name);
    add_namespaces(out, start);
    for (size_t i = 0; i < start->attribute_count; i++) {
        attribute item = tag_attribute(start, i);
        markup_attribute(out, item.prefix, item.name, item.value.text, item.value.length);
    }
    reader_top(in)->has_foreign_child = true;
    in->foreign_tag_open = true;
    in->foreign_depth++;
    return WPT_OK;
}

static void end_foreign_element(reader *in, const char *prefix, const char *name)
{
    text_buffer *out = &reader_top(in)->foreign[FOREIGN_INSIDE];
    if (in->foreign_tag_open) {
        text_add(out, "/>");
    } else {
        text_add(out, "</");
        markup_name(out, prefix, name);
        text_add(out, ">");
    }
    in->foreign_tag_open = false;
    if (--in->foreign_depth == 0)
        end_foreign(in);
}

static void push(reader *in, element which, const tag *start)
{
    open_element *opened = &in->open[in->depth++];
    opened->element = which;
    opened->key = 0;
    opened->line = in->line;
    opened->children = 0;
    opened->has_foreign_child = false;
    opened->has_text = false;
    opened->owner = NULL;
    if (in->comments.length > 0)
        move_text(&opened->foreign[FOREIGN_BEFORE], &in->comments);
    add_namespaces(&opened->foreign[FOREIGN_ATTRIBUTES], start);
}

wpt_status reader_start(reader *in, const tag *start)
{
    if (in->depth == 0) {
        push(in, ELEMENT_ROOT, start);
        return read_root(in, start);
    }
    if (in->foreign_depth > 0)
        return start_foreign(in, start);
    keep_stray_text(in);
    open_element *parent = reader_top(in);
    element which = find_element(start, parent->element);
    if (which == ELEMENT_COUNT) {
        TRY(note_lookalike(in, start->prefix, start->name, false));
        return start_foreign(in, start);
    }
    if (!element_rules[which].repeats && (parent->children >> which & 1))
        return FAIL_FORMAT(in, _("<%s> is given twice"), element_rules[which].name);
    if (which > ELEMENT_RANK)
        in->network->core_only = false;
    push(in, which, start);
    wpt_status status =
        element_is_record(which) ? read_record(in, start) : read_waypoint_start(in, start);
    parent->children |= UINT64_C(1) << which;
    return status;
}

static wpt_status keep_foreign(reader *in, open_element *closed)
{
    foreign item = {closed->element, closed->key, {NULL}};
    bool any = false, failed = in->text.failed || in->comments.failed;
    for (int place = 0; place < FOREIGN_PLACES; place++) {
        const text_buffer *buffer = &closed->foreign[place];
        item.text[place] = buffer->length > 0 ? buffer->text : NULL;
        any = any || buffer->length > 0;
        failed = failed || buffer->failed;
    }
    if (failed)
        return FAIL_MEMORY(in->error);
    if (!any)
        return WPT_OK;
    if (!closed->owner && !node_write_details(in->waypoint))
        return FAIL_MEMORY(in->error);
    if (!foreign_put(closed->owner ? closed->owner : &in->waypoint->details->foreign, &item))
        return FAIL_MEMORY(in->error);
    for (int place = 0; place < FOREIGN_PLACES; place++)
        text_truncate(&closed->foreign[place], 0);
    return WPT_OK;
}

wpt_status reader_end(reader *in, const char *prefix, const char *name)
{
    if (in->foreign_depth > 0) {
        end_foreign_element(in, prefix, name);
        return WPT_OK;
    }
    open_element *closed = reader_top(in);
    in->line = closed->line;
    keep_stray_text(in);
    if (closed->has_text && closed->element >= ELEMENT_SIGNAL &&
        closed->element <= ELEMENT_BUILDING)
        TRY(reader_note(in, in->line,
                        _("The text in <%s> has no effect: only its attributes count"),
                        element_rules[closed->element].name));
    if (in->comments.length > 0)
        move_text(&closed->foreign[FOREIGN_INSIDE], &in->comments);
    TRY(keep_foreign(in, closed));
    if (!closed->owner)
        TRY(read_waypoint_end(in));
    text_truncate(&in->text, 0);
    in->depth--;
    return WPT_OK;
}

void reader_text(reader *in, span text, bool is_cdata)
{
    if (in->depth == 0 || text.length == 0)
        return;
    if (in->foreign_depth > 0 && is_cdata) {
        text_buffer *out = foreign_content(in);
        text_add(out, "<![CDATA[");
        text_add_part(out, text.text, text.length);
        text_add(out, "]]>");
    } else if (in->foreign_depth > 0) {
        markup_text(foreign_content(in), text.text, text.length);
    } else {
        while (in->text.length == 0 && text.length > 0 && text_is_space(*text.text))
            text = (span){text.text + 1, text.length - 1};
        if (text.length > 0)
            text_add_part(&in->text, text.text, text.length);
    }
}

void reader_aside(reader *in, const char *opening, const char *name, const char *text,
                  const char *closing)
{
    bool own_line = in->foreign_depth == 0 && !in_value(in);
    if (own_line)
        keep_stray_text(in);
    text_buffer *out = in->foreign_depth > 0 ? foreign_content(in) : &in->comments;
    markup_indent(out, own_line ? in->depth : 0);
    text_add(out, opening);
    text_add(out, name ? name : "");
    text_add(out, name && text && *text ? " " : "");
    text_add(out, text ? text : "");
    text_add(out, closing);
    text_add(out, own_line ? "\n" : "");
}

wpt_status reader_finish(reader *in)
{
    open_element *root = &in->open[0];
    bool empty = in->network->nodes.count == 0;
    if (in->nested_waypoint_line) {
        const char *message = _("A waypoint counts only as a direct child of the root element");
        if (empty) {
            error_set(in->error, WPT_ERROR_FORMAT, "%s", message);
            in->error->line = in->nested_waypoint_line;
            return WPT_ERROR_FORMAT;
        }
        TRY(reader_note(in, in->nested_waypoint_line, "%s", message));
    }
    if (empty && in->root_is_foreign && root->has_foreign_child) {
        error_set(in->error, WPT_ERROR_FORMAT, _("This is not a network: <%s> has no waypoints"),
                  in->root_name);
        in->error->line = root->line;
        return WPT_ERROR_FORMAT;
    }
    root->element = ELEMENT_DOCUMENT;
    move_text(&root->foreign[FOREIGN_BEFORE], &in->comments);
    return keep_foreign(in, root);
}

void reader_use_allocator(reader *in, const wpt_allocator *allocator)
{
    for (size_t depth = 0; depth < KNOWN_DEPTH; depth++)
        for (int place = 0; place < FOREIGN_PLACES; place++)
            in->open[depth].foreign[place].allocator = allocator;
    in->allocator = in->text.allocator = in->comments.allocator = allocator;
    in->waypoint_lines.allocator = in->order_lines.allocator = in->recipe_lines.allocator =
        allocator;
}

void reader_free(reader *in)
{
    for (size_t depth = 0; depth < KNOWN_DEPTH; depth++)
        for (int place = 0; place < FOREIGN_PLACES; place++)
            text_free(&in->open[depth].foreign[place]);
    layout_release(in->allocator, &header_layout, &in->header);
    layout_release(in->allocator, &waypoint_layout, &in->values);
    text_free(&in->text);
    text_free(&in->comments);
    ARRAY_FREE(in->waypoint_lines);
    ARRAY_FREE(in->order_lines);
    ARRAY_FREE(in->recipe_lines);
}
