// A large block of zeroes, in huge pages where the system has them: a hash table's random reads
// would otherwise miss the TLB every time. Every page is claimed at once, because the first touch
// of a huge page can take milliseconds, which a search would pay for on its clock.
#pragma once

#include <cstddef>
#include <memory>

namespace champion::os {

class ZeroedMemory {
public:
    ZeroedMemory() = default;

    /// Empty if the system cannot spare that much.
    explicit ZeroedMemory(std::size_t bytes);

    void* data() const { return mapping_.get(); }

    /// Makes every byte zero again.
    void reset();

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(void* address) const;
    };

    std::unique_ptr<void, Unmap> mapping_{nullptr, Unmap{0}};
};

} // namespace champion::os
