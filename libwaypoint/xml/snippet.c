/* Text that was pasted from a web page: no root, and typographic quotes. */
#include "support/array.h"
#include "xml/source.h"

#include <string.h>

static bool has_at(const source *input, size_t at, const char *lower_case)
{
    size_t length = strlen(lower_case);
    return at + length <= input->length &&
           text_equal_ignoring_case(input->text + at, length, lower_case);
}

/* The offset after a comment, CDATA section or instruction at `at`; or `at` if there is none. */
static size_t after_verbatim(const source *input, size_t at)
{
    static const char *const brackets[][2] = {{"<!--", "-->"}, {"<![cdata[", "]]>"}, {"<?", "?>"}};
    for (size_t i = 0; i < COUNT_OF(brackets); i++) {
        if (!has_at(input, at, brackets[i][0]))
            continue;
        for (at += strlen(brackets[i][0]); at < input->length; at++)
            if (has_at(input, at, brackets[i][1]))
                return at + strlen(brackets[i][1]);
        break;
    }
    return at;
}

static size_t fixed_space_size(const source *input, size_t at)
{
    return has_at(input, at, "\xC2\xA0") ? 2 : 0;
}

static bool is_blank_at(const source *input, size_t at)
{
    return at < input->length && (text_is_space(input->text[at]) || fixed_space_size(input, at));
}

bool source_is_snippet(const source *input)
{
    size_t at = 0;
    while (at < input->length) {
        size_t after = after_verbatim(input, at);
        if (after == at && input->text[at] == '<')
            break;
        at = after > at ? after : at + 1;
    }
    size_t after_name = at + strlen("<waypoint");
    return has_at(input, at, "<waypoint") && is_blank_at(input, after_name) &&
           !has_at(input, after_name + 1, "version");
}

bool source_ends_with(const source *input, const char *name)
{
    const char *text = input->text;
    size_t length = input->length, size = strlen(name);
    text_trim(&text, &length);
    return length >= size + 3 && text[length - 1] == '>' &&
           text_equal_ignoring_case(text + length - size - 1, size, name) &&
           memcmp(text + length - size - 3, "</", 2) == 0;
}

static size_t quote_size(const source *input, size_t at)
{
    static const char *const quotes[] = {"\"", "'", "“", "”", "„", "″",
                                         "‘",  "’", "‚", "′", "«", "»"};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (has_at(input, at, quotes[i]))
            return strlen(quotes[i]);
    return 0;
}

/* A quote within a value, as in “Tom’s”, is not followed by the tag's end or another attribute. */
static bool ends_value(const source *input, size_t at)
{
    size_t start = at;
    while (is_blank_at(input, at))
        at += fixed_space_size(input, at) ? 2 : 1;
    if (has_at(input, at, ">") || has_at(input, at, "/>"))
        return true;
    if (at == start)
        return false;
    while (at < input->length && !is_blank_at(input, at) && input->text[at] != '=' &&
           !quote_size(input, at))
        at++;
    while (at < input->length && text_is_space(input->text[at]))
        at++;
    return has_at(input, at, "=");
}

/* Each of these copies one construct, and returns the offset after it. */
static size_t copy_value(const source *input, size_t at, text_buffer *out)
{
    text_add(out, "\"");
    for (at += quote_size(input, at); at < input->length && input->text[at] != '<'; at++) {
        size_t quote = quote_size(input, at);
        if (quote && ends_value(input, at + quote)) {
            text_add(out, "\"");
            return at + quote;
        }
        if (input->text[at] == '"')
            text_add(out, "&quot;");
        else
            text_add_part(out, input->text + at, 1);
    }
    return at;
}

static size_t copy_tag(const source *input, size_t at, text_buffer *out)
{
    while (at < input->length && input->text[at] != '>') {
        if (quote_size(input, at)) {
            at = copy_value(input, at, out);
        } else if (fixed_space_size(input, at)) {
            text_add(out, " ");
            at += fixed_space_size(input, at);
        } else {
            text_add_part(out, input->text + at++, 1);
        }
    }
    return at;
}

wpt_status source_straighten(source *input, bool *changed, wpt_error *error)
{
    *changed = false;
    for (size_t at = 0; at < input->length && !*changed && !input->encoding[0]; at++)
        *changed =
            (input->text[at] & 0x80) && (quote_size(input, at) || fixed_space_size(input, at));
    if (!*changed)
        return WPT_OK;
    text_buffer out = {0};
    for (size_t at = 0; at < input->length;) {
        size_t after = after_verbatim(input, at);
        if (after == at && input->text[at] == '<') {
            at = copy_tag(input, at, &out);
            continue;
        }
        after += after == at;
        text_add_part(&out, input->text + at, after - at);
        at = after;
    }
    return source_replace(input, &out, error);
}
