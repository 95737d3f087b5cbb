/* Converting text with libxml2's encoders. */
#include "xml/convert.h"

#include "support/minmax.h"
#include "xml/sax.h"

#include <libxml/encoding.h>

enum {
    PIECE = 1024, /* bytes at a time: libxml2 moves what is left after each stop */
};

typedef struct conversion {
    const char *encoding, *fallback;
    const char *bytes;
    size_t length;
    text_buffer *text;
    xmlBuffer *in, *out;
} conversion;

/* Gives how many of the bytes it has converted. */
static size_t convert_piece(conversion *work, xmlCharEncodingHandler *encoder, const char *bytes,
                            size_t length)
{
    xmlBufferEmpty(work->in);
    xmlBufferEmpty(work->out);
    work->text->failed |= xmlBufferAdd(work->in, (const xmlChar *)bytes, (int)length) != 0;
    if (!encoder || work->text->failed)
        return 0;
    xmlCharEncInFunc(encoder, work->out, work->in);
    text_add_part(work->text, (const char *)xmlBufferContent(work->out),
                  (size_t)xmlBufferLength(work->out));
    return length - (size_t)xmlBufferLength(work->in);
}

static bool convert_all(void *data)
{
    conversion *work = data;
    xmlCharEncodingHandler *encoders[] = {
        xmlFindCharEncodingHandler(work->encoding),
        work->fallback ? xmlFindCharEncodingHandler(work->fallback) : NULL};
    size_t done = 0;
    for (size_t step = 1; step > 0 && done < work->length; done += step) {
        step =
            convert_piece(work, encoders[0], work->bytes + done, MIN(work->length - done, PIECE));
        if (step == 0)
            step = convert_piece(work, encoders[1], work->bytes + done, 1);
    }
    for (size_t i = 0; i < 2; i++)
        if (encoders[i])
            xmlCharEncCloseFunc(encoders[i]);
    return done == work->length;
}

bool convert_to_utf8(const char *encoding, const char *fallback, const char *bytes, size_t length,
                     text_buffer *text)
{
    xmlInitParser();
    conversion work = {encoding,          fallback,         bytes, length, text,
                       xmlBufferCreate(), xmlBufferCreate()};
    text->failed |= !work.in || !work.out;
    bool is_whole = !text->failed && sax_quietly(convert_all, &work);
    xmlBufferFree(work.in);
    xmlBufferFree(work.out);
    return is_whole;
}
