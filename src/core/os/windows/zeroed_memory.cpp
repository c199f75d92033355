#include "core/os/zeroed_memory.h"

#include "core/os/windows/win32.h"

#include <cstring>

namespace champion::os {

/// Large pages need a right that users seldom have, so these are the usual ones.
ZeroedMemory::ZeroedMemory(std::size_t bytes) {
    MEMORYSTATUSEX memory{.dwLength = sizeof(memory)};
    if (GlobalMemoryStatusEx(&memory) == 0 || bytes > memory.ullTotalPhys / 4 * 3) {
        return;
    }
    if (void* address = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)) {
        mapping_ = {address, Unmap{bytes}};
        reset();
    }
}

void ZeroedMemory::reset() {
    std::memset(mapping_.get(), 0, mapping_.get_deleter().bytes);
}

void ZeroedMemory::Unmap::operator()(void* address) const {
    VirtualFree(address, 0, MEM_RELEASE);
}

} // namespace champion::os
