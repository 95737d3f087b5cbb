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

/* Before 2.13, errors of encoding bypass the parser's handler, and are printed by default. */
static int parse_quietly(xmlParserCtxtPtr context, xmlStructuredErrorFunc on_error, void *data)
{
#if LIBXML_VERSION < 21300
    xmlStructuredErrorFunc handler = xmlStructuredError;
    void *handler_data = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(data, on_error);
    int result = xmlParseDocument(context);
    xmlSetStructuredErrorFunc(handler_data, handler);
    return result;
#else
    xmlCtxtSetErrorHandler(context, on_error, data);
    return xmlParseDocument(context);
#endif
}

bool sax_parse(xmlSAXHandler *handlers, xmlInputReadCallback read, void *data,
               xmlParserCtxtPtr *context, int *result)
{
    xmlInitParser();
    *context = xmlCreateIOParserCtxt(handlers, data, read, NULL, data, XML_CHAR_ENCODING_NONE);
    if (!*context)
        return false;
    /* No entity can be declared, so NOENT only has &amp; and its like arrive decoded. */
    xmlCtxtUseOptions(*context, XML_PARSE_NONET | XML_PARSE_NOENT);
    *result = parse_quietly(*context, handlers->serror, data);
    xmlFreeParserCtxt(*context);
    *context = NULL;
    return true;
}
