#include "view/pointing.h"

#include "base/require.h"

void targets_insert(Target *targets, int32_t count, Target target)
{
    REQUIRE(count < TARGET_CAPACITY);
    int32_t place = count;
    for (; place > 0 && targets[place - 1].leeway > target.leeway; place--) {
        targets[place] = targets[place - 1];
    }
    targets[place] = target;
}

const Target *targets_find(const Target *targets, int32_t count, int32_t id)
{
    for (int32_t i = 0; i < count; i++) {
        if (targets[i].id == id) {
            return &targets[i];
        }
    }
    return NULL;
}
