// Memory that has been freed, which the C library otherwise keeps for later.
#pragma once

namespace champion::os {

/// Worth calling after a piece of work that needed much more than the program usually does.
void return_freed_memory();

} // namespace champion::os
