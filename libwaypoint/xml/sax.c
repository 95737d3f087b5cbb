/* Running libxml2's SAX2 parser safely. */
#include "xml/sax.h"

#include "support/error.h"

#include <libxml/globals.h>
#include <string.h>

enum {
    MOST_ATTRIBUTES = 4096
};

wpt_status sax_limit_attributes(size_t *equal_signs, const char *piece, size_t length,
                                wpt_error *error)
{
    if (memchr(piece, '<', length))
        *equal_signs = 0;
    else
        for (size_t i = 0; i < length; i++)
            *equal_signs += piece[i] == '=';
    if (*equal_signs > MOST_ATTRIBUTES)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("An element has too many attributes: the limit is %d"), MOST_ATTRIBUTES);
    return WPT_OK;
}

/* On meeting an entity, libxml2 makes a document for it even though we asked for none. */
static void free_context(xmlParserCtxtPtr context)
{
#if LIBXML_VERSION < 21400
    xmlFreeDoc(context->myDoc);
#else
    xmlFreeDoc(xmlCtxtGetDocument(context));
#endif
    xmlFreeParserCtxt(context);
}

static void ignore_error(void *data, parser_error problem)
{
    (void)data, (void)problem;
}

/* Before 2.13, errors of memory and encoding go to the thread's handler, which prints them. */
static void route_errors(xmlParserCtxtPtr context, xmlStructuredErrorFunc handler, void *data)
{
#if LIBXML_VERSION < 21300
    (void)context;
    xmlSetStructuredErrorFunc(data, handler);
#else
    if (context)
        xmlCtxtSetErrorHandler(context, handler, data);
#endif
}

bool sax_quietly(bool (*work)(void *data), void *data)
{
#if LIBXML_VERSION < 21300
    xmlStructuredErrorFunc callers_handler = xmlStructuredError;
    void *callers_data = xmlStructuredErrorContext;
#endif
    route_errors(NULL, ignore_error, NULL);
    bool result = work(data);
#if LIBXML_VERSION < 21300
    xmlSetStructuredErrorFunc(callers_data, callers_handler);
#endif
    return result;
}

typedef struct parsing {
    xmlSAXHandler *handlers;
    xmlInputReadCallback read;
    void *data;
    xmlParserCtxtPtr *context;
    int result;
} parsing;

static bool parse(void *data)
{
    parsing *work = data;
    xmlParserCtxtPtr context = *work->context = xmlCreateIOParserCtxt(
        work->handlers, work->data, work->read, NULL, work->data, XML_CHAR_ENCODING_NONE);
    if (!context)
        return false;
    route_errors(context, work->handlers->serror, work->data);
    /* No entity can be declared, so NOENT only has &amp; and its like arrive decoded. */
    xmlCtxtUseOptions(context, XML_PARSE_NONET | XML_PARSE_NOENT);
    work->result = xmlParseDocument(context);
    free_context(context);
    *work->context = NULL;
    return true;
}

bool sax_parse(xmlSAXHandler *handlers, xmlInputReadCallback read, void *data,
               xmlParserCtxtPtr *context, int *result)
{
    xmlInitParser();
    parsing work = {handlers, read, data, context};
    bool started = sax_quietly(parse, &work);
    *result = work.result;
    return started;
}
