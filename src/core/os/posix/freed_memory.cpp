#include "core/os/freed_memory.h"

#include <malloc.h>

namespace champion::os {

void return_freed_memory() {
    malloc_trim(0);
}

} // namespace champion::os
