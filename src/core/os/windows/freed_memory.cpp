#include "core/os/freed_memory.h"

#include <malloc.h>

namespace champion::os {

void return_freed_memory() {
    _heapmin();
}

} // namespace champion::os
