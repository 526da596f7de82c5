#include "batches.h"

#include "base/numbers.h"

static bool is_same(Picture first, Picture second)
{
    return first.texture == second.texture && first.surface == second.surface;
}

static bool overlap(SDL_FRect a, SDL_FRect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static float square_size(const Blits *blits)
{
    return (float)int_max(blits->size.x, 1) / BATCH_GRID;
}

static int32_t square_at(const Blits *blits, float pixels)
{
    return int_clamp((int64_t)(pixels / square_size(blits)), 0, BATCH_GRID - 1);
}

/* The last batch in which this chain has something under the area, if that is after `last`. */
static int32_t search_chain(const Batches *batches, const Blits *blits, int32_t chain,
                            SDL_FRect area, int32_t last)
{
    for (int32_t i = chain; i != 0 && last < batches->count - 1; i = batches->filed[i].earlier) {
        if (batches->filed[i].batch > last && overlap(blits->items[i].to, area)) {
            last = batches->filed[i].batch;
        }
    }
    return last;
}

/* The last batch that has something under the area, if that is after `last`. */
static int32_t last_batch_under(const Batches *batches, const Blits *blits, SDL_FRect area,
                                int32_t last)
{
    const int32_t left = int_max(square_at(blits, area.x) - 1, 0);
    const int32_t top = int_max(square_at(blits, area.y) - 1, 0);
    const int32_t right = square_at(blits, area.x + area.w);
    const int32_t bottom = square_at(blits, area.y + area.h);
    last = search_chain(batches, blits, batches->large, area, last);
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            last = search_chain(batches, blits, batches->squares[row][column], area, last);
        }
    }
    return last;
}

/* The first with this picture from `batch` on, or else the count. */
static int32_t batch_with(const Batches *batches, Picture picture, int32_t batch)
{
    while (batch < batches->count && !is_same(batches->items[batch].picture, picture)) {
        batch++;
    }
    return batch;
}

static void file_blit(Batches *batches, const Blits *blits, int32_t index, int32_t batch)
{
    const SDL_FRect area = blits->items[index].to;
    int32_t *chain = fmaxf(area.w, area.h) < square_size(blits)
                         ? &batches->squares[square_at(blits, area.y)][square_at(blits, area.x)]
                         : &batches->large;
    batches->filed[index].batch = batch;
    batches->filed[index].earlier = *chain;
    *chain = index;
}

void batches_sort(Batches *batches, const Blits *blits)
{
    batches->count = 0;
    batches->large = 0;
    SDL_zeroa(batches->squares);
    for (int32_t i = 0; i < blits->count; i++) {
        const Blit *blit = &blits->items[i];
        const int32_t earliest = batch_with(batches, blit->picture, 0);
        const int32_t batch = batch_with(batches, blit->picture,
                                         last_batch_under(batches, blits, blit->to, earliest));
        if (batch == batches->count) {
            batches->items[batches->count++] = (Batch){blit->picture, i, i};
        }
        batches->next[batches->items[batch].last] = i;
        batches->next[i] = 0;
        batches->items[batch].last = i;
        file_blit(batches, blits, i, batch);
    }
}

void batches_paint(const Batches *batches, const Blits *blits, SDL_Renderer *renderer)
{
    for (int32_t batch = 0; batch < batches->count; batch++) {
        int32_t index = batches->items[batch].first;
        do {
            const Blit *blit = &blits->items[index];
            SDL_Texture *texture = blit->picture.texture;
            SDL_SetTextureColorMod(texture, blit->tint.red, blit->tint.green, blit->tint.blue);
            SDL_SetTextureAlphaMod(texture, blit->tint.alpha);
            SDL_RenderCopyF(renderer, texture, &blit->from, &blit->to);
            index = batches->next[index];
        } while (index != 0);
    }
}
