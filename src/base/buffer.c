#include "base/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static bool make_room(Buffer *buffer, size_t count)
{
    if (count < buffer->room - buffer->size) {
        return true;
    }
    if (count >= SIZE_MAX / 2 - buffer->size) {
        return false;
    }
    const size_t room = 2 * (buffer->size + count) + 1;
    char *grown = realloc(buffer->data, room);
    if (grown == NULL) {
        return false;
    }
    buffer->data = grown;
    buffer->room = room;
    return true;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t count)
{
    if (buffer->failed || !make_room(buffer, count)) {
        buffer->failed = true;
        return;
    }
    memcpy(buffer->data + buffer->size, bytes, count);
    buffer->size += count;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_base64(Buffer *buffer, const char *bytes, size_t count)
{
    for (size_t start = 0; start < count; start += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8U | (start + i < count ? (uint8_t)bytes[start + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add(buffer, start + i <= count ? &DIGITS[group >> (18 - 6 * i) & 63U] : "=", 1);
        }
    }
}

bool buffer_add_from_base64(Buffer *buffer, const char *text)
{
    const size_t count = strspn(text, DIGITS);
    uint32_t group = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        group = (group << 6U | (uint32_t)(strchr(DIGITS, text[i]) - DIGITS)) & 0xFFFFU;
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            const uint8_t byte = (uint8_t)(group >> bits);
            buffer_add(buffer, (const char *)&byte, 1);
        }
    }
    const size_t padding = strspn(&text[count], "=");
    return text[count + padding] == '\0' && padding <= 2 && (count + padding) % 4 == 0;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
