/* Numbers, lengths and speeds as the designer reads and types them. */
#include "document/units.h"

#include "document/query.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

char *units_format(double number, int decimals)
{
    if (fabs(number) < 0.5 * pow(10, -decimals))
        return g_strdup("0");
    char *text = g_strdup_printf("%.*f", decimals, number);
    size_t length = strlen(text);
    while (decimals > 0 && text[length - 1] == '0')
        length--;
    while (!g_ascii_isdigit(text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

bool units_parse(const char *text, double *number)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));
    char *end;
    *number = g_strtod(bare, &end);
    return end != bare && *end == '\0' && isfinite(*number);
}

double units_tidy(double number, double precision)
{
    double steps = pow(10, fmax(0, -floor(log10(precision))));
    return round(number * steps) / steps + 0.0; /* adding zero turns -0 into 0 */
}

const char *units_length_name(Document *document)
{
    wpt_settings settings = query_settings(document);
    if (settings.scale == 1)
        return C_("unit", "m");
    return settings.y_down ? C_("unit", "px") : C_("unit", "units");
}

const char *units_speed_name(Document *document)
{
    wpt_settings settings = query_settings(document);
    switch (document_get_options(document)->speed_unit) {
    case SPEED_IN_KILOMETRES:
        return C_("unit", "km/h");
    case SPEED_IN_MILES:
        return C_("unit", "mph");
    default:
        if (settings.scale == 1)
            return C_("unit", "m/s");
        return settings.y_down ? C_("unit", "px/s") : C_("unit", "units/s");
    }
}

double units_speed_factor(Document *document)
{
    switch (document_get_options(document)->speed_unit) {
    case SPEED_IN_KILOMETRES:
        return 3.6;
    case SPEED_IN_MILES:
        return 3600 / 1609.344;
    default:
        return query_length(document, 1);
    }
}
