/*
 * The canonical form is a small part of XML: UTF-8, no DOCTYPE, one space before each attribute,
 * double quotes, and seven escapes. Anything else is refused as damage. What the elements mean is
 * left to the reader that every file goes through.
 */
#include "packed/scanner.h"

#include <string.h>

typedef struct scanner {
    reader *in;
    const char *at, *end;
    text_buffer copy; /* of the piece being read, which is unescaped and cut up in place */
    ARRAY(const char *) attributes, namespaces; /* as a `tag` has them */
    span open[WPT_MAX_NESTING];                 /* the names of the open elements */
    size_t depth;
    bool has_root;
} scanner;

static wpt_status fail_damaged(const scanner *scan)
{
    return FAIL_FORMAT(scan->in, _("The network in the packed map is damaged"));
}

static inline bool starts_with(const char *at, const char *end, const char *word)
{
    size_t length = strlen(word);
    return (size_t)(end - at) >= length && memcmp(at, word, length) == 0;
}

static inline bool skip(scanner *scan, const char *word)
{
    bool is_there = starts_with(scan->at, scan->end, word);
    scan->at += is_there ? strlen(word) : 0;
    return is_there;
}

/* Copies the text up to `stop`, and moves on to there. */
static wpt_status take(scanner *scan, const char *stop)
{
    text_truncate(&scan->copy, 0);
    text_add_part(&scan->copy, scan->at, (size_t)(stop - scan->at));
    scan->at = stop;
    return scan->copy.failed ? FAIL_MEMORY(scan->in->error) : WPT_OK;
}

/* Copies the text before `closing`, and moves on past that. */
static wpt_status take_until(scanner *scan, const char *closing)
{
    const char *stop = memchr(scan->at, *closing, (size_t)(scan->end - scan->at));
    while (stop && closing[1] && !starts_with(stop, scan->end, closing))
        stop = memchr(stop + 1, *closing, (size_t)(scan->end - stop - 1));
    if (!stop)
        return fail_damaged(scan);
    TRY(take(scan, stop));
    scan->at += strlen(closing);
    return WPT_OK;
}

/* Returns the new end of the text, which gets a NUL; or NULL for an escape that we never write. */
static char *unescape(char *text, char *end)
{
    static const struct {
        const char *escape;
        char meaning;
    } escapes[] = {{"&amp;", '&'},  {"&lt;", '<'},   {"&gt;", '>'}, {"&quot;", '"'},
                   {"&#13;", '\r'}, {"&#10;", '\n'}, {"&#9;", '\t'}};
    char *out = text;
    while (text < end) {
        if (*text != '&') {
            *out++ = *text++;
            continue;
        }
        size_t i = 0;
        while (i < COUNT_OF(escapes) && !starts_with(text, end, escapes[i].escape))
            i++;
        if (i == COUNT_OF(escapes))
            return NULL;
        *out++ = escapes[i].meaning;
        text += strlen(escapes[i].escape);
    }
    *out = '\0';
    return out;
}

/* Returns the end of the name that starts the text. What is kept is written again unescaped. */
static char *skip_name(char *text)
{
    while ((*text & 0x80) || ((*text | 0x20) >= 'a' && (*text | 0x20) <= 'z') ||
           text_is_digit(*text) || *text == '-' || *text == '_' || *text == '.' || *text == ':')
        text++;
    return text;
}

/* Cuts "prefix:name" in two. Returns the name; the prefix is NULL if there is none. */
static const char *split_name(char *name, const char **prefix)
{
    char *colon = strchr(name, ':');
    *prefix = NULL;
    if (!colon || colon == name || !colon[1])
        return name;
    *colon = '\0';
    *prefix = name;
    return colon + 1;
}

static bool add_attribute(scanner *scan, char *full_name, const char *value, const char *value_end)
{
    const char *prefix;
    const char *name = split_name(full_name, &prefix);
    if (strcmp(prefix ? prefix : name, "xmlns") == 0)
        return ARRAY_PUSH(scan->namespaces, prefix ? name : NULL) &&
               ARRAY_PUSH(scan->namespaces, value);
    const char *parts[] = {name, prefix, NULL, value, value_end};
    if (!ARRAY_RESERVE(scan->attributes, scan->attributes.count + COUNT_OF(parts)))
        return false;
    memcpy(scan->attributes.items + scan->attributes.count, parts, sizeof parts);
    scan->attributes.count += COUNT_OF(parts);
    return true;
}

/* `at` is the space before the first attribute, or the end of the tag. */
static wpt_status scan_attributes(scanner *scan, char *at)
{
    scan->attributes.count = scan->namespaces.count = 0;
    while (*at == ' ') {
        *at++ = '\0';
        char *equals = skip_name(at);
        char *quote =
            equals > at && equals[0] == '=' && equals[1] == '"' ? strchr(equals + 2, '"') : NULL;
        char *value_end = quote ? unescape(equals + 2, quote) : NULL;
        if (!value_end)
            return fail_damaged(scan);
        *equals = '\0';
        if (!add_attribute(scan, at, equals + 2, value_end))
            return FAIL_MEMORY(scan->in->error);
        at = quote + 1;
    }
    return *at ? fail_damaged(scan) : WPT_OK;
}

/* Values have ">" escaped, so the first one ends the tag. */
static wpt_status scan_start_tag(scanner *scan)
{
    span name = {scan->at, 0};
    TRY(take_until(scan, ">"));
    char *text = scan->copy.text;
    bool is_empty = scan->copy.length > 0 && text[scan->copy.length - 1] == '/';
    text_truncate(&scan->copy, scan->copy.length - is_empty);
    name.length = (size_t)(skip_name(text) - text);
    if (name.length == 0 || scan->depth == WPT_MAX_NESTING || (scan->has_root && scan->depth == 0))
        return fail_damaged(scan);
    TRY(scan_attributes(scan, text + name.length));
    tag start = {.namespace_count = scan->namespaces.count / 2,
                 .attribute_count = scan->attributes.count / 5,
                 .namespaces = scan->namespaces.items,
                 .attributes = scan->attributes.items};
    start.name = split_name(text, &start.prefix);
    scan->has_root = true;
    TRY(reader_start(scan->in, &start));
    if (is_empty)
        return reader_end(scan->in, start.prefix, start.name);
    scan->open[scan->depth++] = name;
    return WPT_OK;
}

static wpt_status scan_end_tag(scanner *scan)
{
    TRY(take_until(scan, ">"));
    if (scan->depth == 0)
        return fail_damaged(scan);
    span opened = scan->open[--scan->depth];
    if (opened.length != scan->copy.length ||
        memcmp(opened.text, scan->copy.text, opened.length) != 0)
        return fail_damaged(scan);
    const char *prefix;
    const char *name = split_name(scan->copy.text, &prefix);
    return reader_end(scan->in, prefix, name);
}

static wpt_status scan_aside(scanner *scan, const char *opening, const char *closing)
{
    TRY(take_until(scan, closing));
    reader_aside(scan->in, opening, NULL, scan->copy.text, closing);
    return WPT_OK;
}

static wpt_status scan_markup(scanner *scan)
{
    if (skip(scan, "/"))
        return scan_end_tag(scan);
    if (skip(scan, "?"))
        return scan_aside(scan, "<?", "?>");
    if (!skip(scan, "!"))
        return scan_start_tag(scan);
    if (skip(scan, "--"))
        return scan_aside(scan, "<!--", "-->");
    if (!skip(scan, "[CDATA["))
        return fail_damaged(scan);
    TRY(take_until(scan, "]]>"));
    reader_text(scan->in, (span){scan->copy.text, scan->copy.length}, true);
    return WPT_OK;
}

static wpt_status scan_text(scanner *scan)
{
    span text = {scan->at, 0};
    const char *stop = scan->at;
    int32_t lines = 0;
    bool has_escape = false;
    for (; stop < scan->end && *stop != '<'; stop++) {
        lines += *stop == '\n';
        has_escape |= *stop == '&';
    }
    if (has_escape) {
        TRY(take(scan, stop));
        const char *end = unescape(scan->copy.text, scan->copy.text + scan->copy.length);
        if (!end)
            return fail_damaged(scan);
        text = (span){scan->copy.text, (size_t)(end - scan->copy.text)};
    } else {
        text.length = (size_t)(stop - scan->at);
        scan->at = stop;
    }
    scan->in->line += lines;
    reader_text(scan->in, text, false);
    return WPT_OK;
}

static wpt_status scan_document(scanner *scan)
{
    if (!skip(scan, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>") ||
        memchr(scan->at, '\0', (size_t)(scan->end - scan->at)))
        return fail_damaged(scan);
    while (scan->at < scan->end)
        TRY(skip(scan, "<") ? scan_markup(scan) : scan_text(scan));
    return scan->has_root && scan->depth == 0 ? WPT_OK : fail_damaged(scan);
}

wpt_status scan_canonical(reader *in, void *text)
{
    const span *whole = text;
    scanner scan = {.in = in,
                    .at = whole->text,
                    .end = whole->text + whole->length,
                    .copy.allocator = in->allocator,
                    .attributes.allocator = in->allocator,
                    .namespaces.allocator = in->allocator};
    in->line = 1;
    wpt_status status = scan_document(&scan);
    text_free(&scan.copy);
    ARRAY_FREE(scan.attributes);
    ARRAY_FREE(scan.namespaces);
    return status;
}
