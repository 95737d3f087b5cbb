/* Hands a call's arguments to a method as C values. */
#include "class.h"

#include <stdlib.h>

size_t method_parameter_count(const Method *method)
{
    size_t count = 0;
    while (count < MOST_PARAMETERS && method->parameters[count].name)
        count++;
    return count;
}

Type type_resolve(Type type, bool flat)
{
    switch (type) {
    case TYPE_VECTOR:
        return flat ? TYPE_VECTOR2 : TYPE_VECTOR3;
    case TYPE_TRANSFORM:
        return flat ? TYPE_TRANSFORM2D : TYPE_TRANSFORM3D;
    case TYPE_VECTORS:
        return flat ? TYPE_VECTOR2S : TYPE_VECTOR3S;
    default:
        return type;
    }
}

Variant parameter_fallback(const Parameter *parameter)
{
    if (parameter->type == TYPE_BOOL)
        return variant_bool(parameter->fallback != 0);
    return parameter->type == TYPE_INT ? variant_int((int64_t)parameter->fallback)
                                       : variant_float(parameter->fallback);
}

static bool decode(const Variant *variant, Type type, Argument *argument)
{
    if (type == TYPE_STRING) {
        argument->text = variant_copy_text(variant);
        return argument->text != NULL;
    }
    if (type < TYPE_DICTIONARY)
        variant_unwrap(variant, type, argument);
    else
        argument->variant = variant;
    return true;
}

Variant method_run(const Method *method, bool flat, Traffic *self, const Variant *arguments,
                   size_t count)
{
    Argument decoded[MOST_PARAMETERS] = {0};
    size_t wanted = method_parameter_count(method);
    bool whole = true;
    for (size_t i = 0; i < wanted; i++) {
        const Parameter *parameter = &method->parameters[i];
        Variant fallback = i < count ? NIL : parameter_fallback(parameter);
        decoded[i] = (Argument){.vector = {0, 0, 0}};
        whole &= decode(i < count ? &arguments[i] : &fallback, type_resolve(parameter->type, flat),
                        &decoded[i]);
    }
    Variant result = whole ? method->run(self, decoded) : NIL;
    for (size_t i = 0; i < wanted; i++)
        if (method->parameters[i].type == TYPE_STRING)
            free(decoded[i].text);
    return result;
}
