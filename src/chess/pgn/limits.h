// The most that one game may hold. Each is far above real use; past one, the game is refused.
#pragma once

#include <cstddef>

namespace champion::pgn::limits {

inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t tag_bytes = 65'536;
inline constexpr std::size_t comment_bytes = 1'000'000;
inline constexpr std::size_t game_bytes = 16'000'000;
inline constexpr std::size_t moves = 100'000; ///< Half-moves, variations included.
inline constexpr std::size_t tokens = 1'000'000;
inline constexpr std::size_t nesting = 1'000;
inline constexpr std::size_t alternatives = 400; ///< To one move.

} // namespace champion::pgn::limits
