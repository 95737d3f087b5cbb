/* libFuzzer's way in. The environment variable FUZZ_TARGET names the target. */
#include "targets.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *name = getenv("FUZZ_TARGET");
    const fuzz_target *target = fuzz_targets;
    while (name && target->name && strcmp(target->name, name) != 0)
        target++;
    PROMISE(name && target->name);
    target->run(bytes, length);
    return 0;
}
