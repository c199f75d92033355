// A large block of zeroes that costs nothing until it is touched, in huge pages where the system
// has them: a hash table's random reads would otherwise miss the TLB every time.
#pragma once

#include <cstddef>
#include <memory>

namespace champion::os {

class ZeroedMemory {
public:
    ZeroedMemory() = default;

    /// Empty if the system has not that much to give.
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
