#include "handing.h"

#include "player/hand_in.h"

bool handing_give(const Host *host, const char *const *names, Error *error)
{
    const bool handed = host->hand_over(host->self, names, error);
    for (const char *const *name = names; host->in_browser && *name != NULL; name++) {
        host->remove(host->self, *name);
    }
    return handed;
}

bool handing_give_replay(const Host *host, const Play *play, Bytes file, int32_t day, Error *error)
{
    const Phrase name = hand_in_name(&play->round, &play->level, file, day);
    const Phrase path = phrase(HAND_IN_FOLDER "/%s", name.text);
    return host->replace(host->self, path.text, file.data, file.size, error) &&
           handing_give(host, (const char *[]){path.text, NULL}, error);
}
