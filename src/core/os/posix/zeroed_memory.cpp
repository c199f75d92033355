#include "core/os/zeroed_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

namespace champion::os {
namespace {

/// The kernel promises more than it has, and kills whoever then takes it.
std::size_t most_to_ask_for() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) / 4 * 3 * sysconf(_SC_PAGESIZE);
}

} // namespace

ZeroedMemory::ZeroedMemory(std::size_t bytes) {
    if (bytes > most_to_ask_for()) {
        return;
    }
    void* address =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (address != MAP_FAILED) {
        madvise(address, bytes, MADV_HUGEPAGE);
        mapping_ = {address, Unmap{bytes}};
        reset();
    }
}

void ZeroedMemory::reset() {
    std::memset(mapping_.get(), 0, mapping_.get_deleter().bytes);
}

void ZeroedMemory::Unmap::operator()(void* address) const {
    munmap(address, bytes);
}

} // namespace champion::os
