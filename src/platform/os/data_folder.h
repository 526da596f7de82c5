/* The part of the Computer that has to do with files. */
#ifndef PLATFORM_OS_DATA_FOLDER_H
#define PLATFORM_OS_DATA_FOLDER_H

#include "platform/computer.h"

/* Fills in those functions of a Computer's host. */
void data_folder_serve(Host *host);

#endif
