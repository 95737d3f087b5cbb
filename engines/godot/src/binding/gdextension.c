/*
 * The entry point, and every call into the engine. This is the one file that needs the header which
 * `godot --dump-gdextension-interface` writes, so the rest can be linted where there is no Godot.
 */
#include "class.h"

#include <gdextension_interface.h>
#include <stdlib.h>

#ifdef _WIN32
#define ENTRY_POINT __declspec(dllexport)
#else
#define ENTRY_POINT __attribute__((visibility("default")))
#endif

enum {
    NOTIFICATION_POSTINITIALIZE = 0,
    PROPERTY_USAGE_DEFAULT = 6,
};

#define ENGINE_FUNCTIONS(X)                                                                        \
    X(ClassdbConstructObject2, classdb_construct_object2)                                          \
    X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)                           \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                \
    X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal)                \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                         \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                            \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                               \
    X(ObjectSetInstance, object_set_instance)                                                      \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                              \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                   \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)                        \
    X(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)                            \
    X(PackedVector2ArrayOperatorIndex, packed_vector2_array_operator_index)                        \
    X(PackedVector3ArrayOperatorIndex, packed_vector3_array_operator_index)                        \
    X(PrintError, print_error)                                                                     \
    X(PrintWarning, print_warning)                                                                 \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                 \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                          \
    X(StringToUtf8Chars, string_to_utf8_chars)                                                     \
    X(VariantCall, variant_call)                                                                   \
    X(VariantCanConvertStrict, variant_can_convert_strict)                                         \
    X(VariantConstruct, variant_construct)                                                         \
    X(VariantDestroy, variant_destroy)                                                             \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                         \
    X(VariantGetType, variant_get_type)                                                            \
    X(VariantSetKeyed, variant_set_keyed)

/* Set once, as the library is loaded. */
static struct {
    GDExtensionClassLibraryPtr library;
    GDExtensionInterfaceGetProcAddress find;
#define DECLARE(Signature, name) GDExtensionInterface##Signature name;
    ENGINE_FUNCTIONS(DECLARE)
} engine;

static const GDExtensionVariantType engine_types[ENGINE_TYPES] = {
    [TYPE_NIL] = GDEXTENSION_VARIANT_TYPE_NIL,
    [TYPE_BOOL] = GDEXTENSION_VARIANT_TYPE_BOOL,
    [TYPE_INT] = GDEXTENSION_VARIANT_TYPE_INT,
    [TYPE_FLOAT] = GDEXTENSION_VARIANT_TYPE_FLOAT,
    [TYPE_STRING] = GDEXTENSION_VARIANT_TYPE_STRING,
    [TYPE_VECTOR2] = GDEXTENSION_VARIANT_TYPE_VECTOR2,
    [TYPE_VECTOR3] = GDEXTENSION_VARIANT_TYPE_VECTOR3,
    [TYPE_TRANSFORM2D] = GDEXTENSION_VARIANT_TYPE_TRANSFORM2D,
    [TYPE_TRANSFORM3D] = GDEXTENSION_VARIANT_TYPE_TRANSFORM3D,
    [TYPE_DICTIONARY] = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
    [TYPE_ARRAY] = GDEXTENSION_VARIANT_TYPE_ARRAY,
    [TYPE_BYTES] = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
    [TYPE_INT32S] = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
    [TYPE_FLOAT32S] = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY,
    [TYPE_VECTOR2S] = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY,
    [TYPE_VECTOR3S] = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
    [TYPE_STRINGS] = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY,
};

/* A String or a StringName. All zeroes is the empty one. */
typedef struct Text {
    void *opaque;
} Text;

static Text name_new(const char *utf8)
{
    Text name;
    engine.string_name_new_with_utf8_chars(&name, utf8);
    return name;
}

static void name_free(Text *name)
{
    engine.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name);
}

void engine_error(const char *message)
{
    engine.print_error(message, "Waypoint", "addons/waypoint", 0, true);
}

void engine_warning(const char *message)
{
    engine.print_warning(message, "Waypoint", "addons/waypoint", 0, true);
}

/* Values */

Variant variant_wrap(Type type, const void *value)
{
    Variant variant;
    engine.get_variant_from_type_constructor(engine_types[type])(&variant, (void *)value);
    return variant;
}

void variant_unwrap(const Variant *variant, Type type, void *value)
{
    engine.get_variant_to_type_constructor(engine_types[type])(value, (void *)variant);
}

void variant_free(Variant *variant)
{
    engine.variant_destroy(variant);
    *variant = NIL;
}

static void *contents(const Variant *variant, Type type)
{
    return engine.variant_get_ptr_internal_getter(engine_types[type])((void *)variant);
}

Variant variant_string(const char *utf8)
{
    Text string;
    engine.string_new_with_utf8_chars(&string, utf8 ? utf8 : "");
    Variant variant = variant_wrap(TYPE_STRING, &string);
    engine.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
    return variant;
}

char *variant_copy_text(const Variant *string)
{
    GDExtensionInt length = engine.string_to_utf8_chars(contents(string, TYPE_STRING), NULL, 0);
    char *text = calloc((size_t)length + 1, 1);
    if (text)
        engine.string_to_utf8_chars(contents(string, TYPE_STRING), text, length);
    return text;
}

/* The type's default if `from` is NULL. */
static Variant construct(Type type, GDExtensionConstVariantPtr from)
{
    Variant variant = NIL;
    GDExtensionCallError error;
    if (type != TYPE_NIL)
        engine.variant_construct(engine_types[type], &variant, &from, from != NULL, &error);
    return variant;
}

Variant variant_new(Type type)
{
    return construct(type, NULL);
}

Variant variant_call(const Variant *target, const char *method, Variant *arguments, size_t count)
{
    GDExtensionConstVariantPtr pointers[MOST_PARAMETERS + 1] = {NULL};
    for (size_t i = 0; i < count; i++)
        pointers[i] = &arguments[i];
    Text name = name_new(method);
    Variant result;
    GDExtensionCallError error;
    engine.variant_call((void *)target, &name, pointers, (GDExtensionInt)count, &result, &error);
    name_free(&name);
    for (size_t i = 0; i < count; i++)
        variant_free(&arguments[i]);
    return result;
}

void dictionary_put(Variant *dictionary, Variant key, Variant value)
{
    GDExtensionBool valid;
    engine.variant_set_keyed(dictionary, &key, &value, &valid);
    variant_free(&key);
    variant_free(&value);
}

static void *first_item(void *packed, Type type)
{
    switch (type) {
    case TYPE_INT32S:
        return engine.packed_int32_array_operator_index(packed, 0);
    case TYPE_FLOAT32S:
        return engine.packed_float32_array_operator_index(packed, 0);
    case TYPE_VECTOR2S:
        return engine.packed_vector2_array_operator_index(packed, 0);
    case TYPE_VECTOR3S:
        return engine.packed_vector3_array_operator_index(packed, 0);
    default:
        return engine.packed_byte_array_operator_index(packed, 0);
    }
}

Variant packed_new(Type type, size_t count, void **items)
{
    Variant packed = variant_new(type);
    Variant size = variant_int((int64_t)count);
    variant_call(&packed, "resize", &size, 1);
    *items = count > 0 ? first_item(contents(&packed, type), type) : NULL;
    return packed;
}

const uint8_t *packed_bytes(const Variant *bytes)
{
    return engine.packed_byte_array_operator_index_const(contents(bytes, TYPE_BYTES), 0);
}

/* Calls from the engine */

typedef struct Instance {
    const Class *class;
    Traffic *traffic;
} Instance;

/* It takes the arguments. A method that gives null gives the default of its result's type. */
static Variant run(const Method *method, const Instance *instance, Variant *arguments, size_t count)
{
    bool flat = instance->class->flat;
    Variant result = method_run(method, flat, instance->traffic, arguments, count);
    for (size_t i = 0; i < count; i++)
        variant_free(&arguments[i]);
    if (engine.variant_get_type(&result) == GDEXTENSION_VARIANT_TYPE_NIL)
        result = variant_new(type_resolve(method->result, flat));
    return result;
}

static GDExtensionCallError check_call(const Method *method, bool flat,
                                       const GDExtensionConstVariantPtr *arguments, int32_t count)
{
    int32_t most = (int32_t)method_parameter_count(method);
    int32_t least = most;
    while (least > 0 && method->parameters[least - 1].optional)
        least--;
    if (count > most)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, most};
    if (count < least)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, least};
    for (int32_t i = 0; i < count; i++) {
        GDExtensionVariantType type = engine_types[type_resolve(method->parameters[i].type, flat)];
        if (!engine.variant_can_convert_strict(engine.variant_get_type(arguments[i]), type))
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i,
                                          (int32_t)type};
    }
    return (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, 0};
}

/* From untyped code. */
static void call_with_variants(void *data, GDExtensionClassInstancePtr self,
                               const GDExtensionConstVariantPtr *given, GDExtensionInt count,
                               GDExtensionVariantPtr result, GDExtensionCallError *error)
{
    const Method *method = data;
    const Instance *instance = self;
    *error = check_call(method, instance->class->flat, given, (int32_t)count);
    if (error->error != GDEXTENSION_CALL_OK)
        return;
    Variant arguments[MOST_PARAMETERS];
    for (GDExtensionInt i = 0; i < count; i++)
        arguments[i] =
            construct(type_resolve(method->parameters[i].type, instance->class->flat), given[i]);
    Variant made = run(method, instance, arguments, (size_t)count);
    engine.variant_destroy(result);
    *(Variant *)result = made;
}

/* From typed code, which gives every argument, and a result that is to be assigned. */
static void call_with_values(void *data, GDExtensionClassInstancePtr self,
                             const GDExtensionConstTypePtr *given, GDExtensionTypePtr result)
{
    const Method *method = data;
    const Instance *instance = self;
    bool flat = instance->class->flat;
    Variant arguments[MOST_PARAMETERS];
    size_t count = method_parameter_count(method);
    for (size_t i = 0; i < count; i++)
        arguments[i] = variant_wrap(type_resolve(method->parameters[i].type, flat), given[i]);
    Variant made = run(method, instance, arguments, count);
    Type type = type_resolve(method->result, flat);
    if (type != TYPE_NIL && result) {
        GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(engine_types[type]);
        if (destroy)
            destroy(result);
        variant_unwrap(&made, type, result);
    }
    variant_free(&made);
}

static GDExtensionObjectPtr create_instance(void *data, GDExtensionBool postinitialize)
{
    const Class *class = data;
    Instance *instance = malloc(sizeof *instance);
    if (!instance)
        return NULL;
    Text parent = name_new(class->parent);
    GDExtensionObjectPtr object = engine.classdb_construct_object2(&parent);
    name_free(&parent);
    Variant wrapped;
    engine.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_OBJECT)(&wrapped, &object);
    *instance = (Instance){class, class->create(wrapped, class->flat)};
    if (!instance->traffic) {
        variant_call(&wrapped, "free", NULL, 0);
        free(instance);
        return NULL;
    }
    Text name = name_new(class->name);
    engine.object_set_instance(object, &name, instance);
    name_free(&name);
    if (postinitialize) {
        Variant what = variant_int(NOTIFICATION_POSTINITIALIZE);
        variant_call(&wrapped, "notification", &what, 1);
    }
    return object;
}

static void free_instance(void *data, GDExtensionClassInstancePtr self)
{
    const Class *class = data;
    class->destroy(((Instance *)self)->traffic);
    free(self);
}

/* Registering */

static void register_member(const Class *class, Text *class_name, const Method *method)
{
    Text name = name_new(method->name);
    Text empty = {NULL};
    Text names[MOST_PARAMETERS];
    GDExtensionPropertyInfo parameters[MOST_PARAMETERS];
    GDExtensionClassMethodArgumentMetadata metadata[MOST_PARAMETERS] = {0};
    Variant fallbacks[MOST_PARAMETERS];
    GDExtensionVariantPtr fallback_pointers[MOST_PARAMETERS];
    uint32_t count = (uint32_t)method_parameter_count(method);
    uint32_t optional = 0;
    GDExtensionPropertyInfo result = {engine_types[type_resolve(method->result, class->flat)],
                                      &empty,
                                      &empty,
                                      0,
                                      &empty,
                                      PROPERTY_USAGE_DEFAULT};
    for (uint32_t i = 0; i < count; i++) {
        const Parameter *parameter = &method->parameters[i];
        names[i] = name_new(parameter->name);
        parameters[i] = result;
        parameters[i].type = engine_types[type_resolve(parameter->type, class->flat)];
        parameters[i].name = &names[i];
        if (parameter->optional) {
            fallbacks[optional] = parameter_fallback(parameter);
            fallback_pointers[optional] = &fallbacks[optional];
            optional++;
        }
    }
    const GDExtensionClassMethodInfo info = {.name = &name,
                                             .method_userdata = (void *)method,
                                             .call_func = call_with_variants,
                                             .ptrcall_func = call_with_values,
                                             .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                             .has_return_value = method->result != TYPE_NIL,
                                             .return_value_info = &result,
                                             .argument_count = count,
                                             .arguments_info = parameters,
                                             .arguments_metadata = metadata,
                                             .default_argument_count = optional,
                                             .default_arguments = fallback_pointers};
    if (method->run)
        engine.classdb_register_extension_class_method(engine.library, class_name, &info);
    else
        engine.classdb_register_extension_class_signal(engine.library, class_name, &name,
                                                       parameters, count);
    for (uint32_t i = 0; i < count; i++)
        name_free(&names[i]);
    name_free(&name);
}

static void register_class(const Class *class)
{
    Text name = name_new(class->name);
    Text parent = name_new(class->parent);
    const GDExtensionClassCreationInfo4 info = {.is_exposed = true,
                                                .create_instance_func = create_instance,
                                                .free_instance_func = free_instance,
                                                .class_userdata = (void *)class};
    engine.classdb_register_extension_class4(engine.library, &name, &parent, &info);
    for (const Method *const *table = class->tables; *table; table++)
        for (const Method *method = *table; method->name; method++)
            register_member(class, &name, method);
    name_free(&parent);
    name_free(&name);
}

static void load_help(const Class *class)
{
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load =
        (GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)engine.find(
            "editor_help_load_xml_from_utf8_chars");
    char *page = load ? class_describe(class) : NULL;
    if (page)
        load(page);
    free(page);
}

static void initialize(void *unused, GDExtensionInitializationLevel level)
{
    (void)unused;
    for (const Class *class = classes; class->name; class ++)
        if (level == GDEXTENSION_INITIALIZATION_SCENE)
            register_class(class);
        else if (level == GDEXTENSION_INITIALIZATION_EDITOR)
            load_help(class);
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level)
{
    (void)unused;
    for (const Class *class = classes; class->name && level == GDEXTENSION_INITIALIZATION_SCENE;
         class ++) {
        Text name = name_new(class->name);
        engine.classdb_unregister_extension_class(engine.library, &name);
        name_free(&name);
    }
}

ENTRY_POINT GDExtensionBool waypoint_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                GDExtensionClassLibraryPtr library,
                                                GDExtensionInitialization *initialization);

GDExtensionBool waypoint_godot_init(GDExtensionInterfaceGetProcAddress find,
                                    GDExtensionClassLibraryPtr library,
                                    GDExtensionInitialization *initialization)
{
    bool complete = true;
#define FIND(Signature, name)                                                                      \
    engine.name = (GDExtensionInterface##Signature)(void (*)(void))find(#name);                    \
    complete &= engine.name != NULL;
    ENGINE_FUNCTIONS(FIND)
    engine.library = library;
    engine.find = find;
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL,
                                                  initialize, deinitialize};
    return complete;
}
