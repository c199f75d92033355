// The calls of POSIX's iconv, for win-iconv, whose copy in Debian comes with no header.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void* iconv_t;

iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t state, char** input, size_t* input_left, char** output, size_t* output_left);
int iconv_close(iconv_t state);

#ifdef __cplusplus
}
#endif
