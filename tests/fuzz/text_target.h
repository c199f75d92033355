// The frame of a fuzz target that takes text. Only the target's one source file includes it.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace champion::fuzz {

/// Unlike `assert`, it holds in every build.
inline void require(bool truth) {
    if (!truth) {
        std::abort();
    }
}

/// Each target defines this.
void try_text(std::string_view text);

} // namespace champion::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    champion::fuzz::try_text({reinterpret_cast<const char*>(data), size});
    return 0;
}
