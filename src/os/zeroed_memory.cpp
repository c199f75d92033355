#include "os/zeroed_memory.h"

#include <sys/mman.h>

namespace champion::os {

ZeroedMemory::ZeroedMemory(std::size_t bytes) {
    void* address =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (address != MAP_FAILED) {
        madvise(address, bytes, MADV_HUGEPAGE);
        mapping_ = {address, Unmap{bytes}};
    }
}

void ZeroedMemory::reset() {
    madvise(mapping_.get(), mapping_.get_deleter().bytes, MADV_DONTNEED);
}

void ZeroedMemory::Unmap::operator()(void* address) const {
    munmap(address, bytes);
}

} // namespace champion::os
