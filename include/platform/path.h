/* A file's path, in UTF-8 on every operating system. */
#ifndef PLATFORM_PATH_H
#define PLATFORM_PATH_H

enum {
    PATH_SIZE = 4096
};

typedef struct Path {
    char text[PATH_SIZE];
} Path;

#endif
