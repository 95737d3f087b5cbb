/* Writes a class's page for the editor's help, from its tables. */
#include "class.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const type_names[ENGINE_TYPES] = {
    [TYPE_NIL] = "void",
    [TYPE_BOOL] = "bool",
    [TYPE_INT] = "int",
    [TYPE_FLOAT] = "float",
    [TYPE_STRING] = "String",
    [TYPE_VECTOR2] = "Vector2",
    [TYPE_VECTOR3] = "Vector3",
    [TYPE_TRANSFORM2D] = "Transform2D",
    [TYPE_TRANSFORM3D] = "Transform3D",
    [TYPE_DICTIONARY] = "Dictionary",
    [TYPE_ARRAY] = "Array",
    [TYPE_BYTES] = "PackedByteArray",
    [TYPE_INT32S] = "PackedInt32Array",
    [TYPE_FLOAT32S] = "PackedFloat32Array",
    [TYPE_VECTOR2S] = "PackedVector2Array",
    [TYPE_VECTOR3S] = "PackedVector3Array",
    [TYPE_STRINGS] = "PackedStringArray",
};

/* Without `text` it only measures. */
typedef struct Page {
    char *text;
    size_t capacity, length;
} Page;

static void add(Page *page, const char *format, ...) __attribute__((format(printf, 2, 3)));

static void add(Page *page, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    page->length +=
        (size_t)vsnprintf(page->text ? page->text + page->length : NULL,
                          page->text ? page->capacity - page->length : 0, format, values);
    va_end(values);
}

static void add_member(Page *page, const char *element, const Method *method, bool flat)
{
    add(page, "<%s name=\"%s\">", element, method->name);
    if (method->run)
        add(page, "<return type=\"%s\"/>", type_names[type_resolve(method->result, flat)]);
    for (int i = 0; i < (int)method_parameter_count(method); i++) {
        const Parameter *parameter = &method->parameters[i];
        add(page, "<param index=\"%d\" name=\"%s\" type=\"%s\"/>", i, parameter->name,
            type_names[type_resolve(parameter->type, flat)]);
    }
    add(page, "<description>%s</description></%s>", method->help ? method->help : "", element);
}

static void add_members(Page *page, const Class *class, bool signals)
{
    const char *element = signals ? "signal" : "method";
    add(page, "<%ss>", element);
    for (const Method *const *table = class->tables; *table; table++)
        for (const Method *method = *table; method->name; method++)
            if (signals == !method->run)
                add_member(page, element, method, class->flat);
    add(page, "</%ss>", element);
}

static void add_class(Page *page, const Class *class)
{
    add(page, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><class name=\"%s\" inherits=\"%s\">",
        class->name, class->parent);
    add(page, "<description>%s</description>", class->help);
    add_members(page, class, false);
    add_members(page, class, true);
    add(page, "</class>");
}

char *class_describe(const Class *class)
{
    Page measure = {0};
    add_class(&measure, class);
    Page page = {malloc(measure.length + 1), measure.length + 1, 0};
    if (page.text)
        add_class(&page, class);
    return page.text;
}
