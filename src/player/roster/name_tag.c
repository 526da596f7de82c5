#include "name_tag.h"

#include "player/text_file.h"

#include <stdlib.h>
#include <string.h>

static Phrase tag_path(const Member *member)
{
    return phrase(PLAYERS_FOLDER "/%d/name.txt", member->number);
}

bool name_tag_write(const Host *host, const Member *member, Error *error)
{
    const Phrase line = phrase("%s\n", member->name);
    return host->replace(host->self, tag_path(member).text, line.text, strlen(line.text), error);
}

void name_tag_read(const Host *host, Member *member)
{
    Bytes text = {0};
    Error ignored;
    if (text_file_read(host, tag_path(member).text, &text, &ignored)) {
        text.data[strcspn(text.data, "\r\n")] = '\0';
        name_tidy(member->name, text.data, &ignored);
    }
    free(text.data);
}

static void note_file(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    bool *used = visitor;
    *used = *used || !text_ends_with(name, DRAFT_ENDING);
}

bool name_tag_folder_is_used(const Host *host, int32_t number)
{
    bool used = false;
    host->list(host->self, PLACE_DATA, phrase(PLAYERS_FOLDER "/%d", number).text, note_file, &used);
    return used;
}
