// The files in some input, whether that is plain, compressed or an archive. The kind is known by
// content and not by name. docs/reading-files.md lists the kinds and the limits.
//
//     Unpacker unpacker(bytes, {".pgn"});
//     for (auto file = unpacker.next(); file && *file; file = unpacker.next()) { ... }
#pragma once

#include "core/base/source.h"

#include <memory>
#include <optional>
#include <vector>

namespace champion::archive {

namespace limits {

inline constexpr std::size_t nesting = 3; ///< Of archives within archives.

} // namespace limits

struct UnpackedFile {
    std::string name; ///< Within its archive. Empty if the input is just this file.
    Source bytes;     ///< It can be read until the next file is asked for.
};

class Unpacker {
public:
    /// Of the files in an archive, only those are given that have one of `suffixes`, or none.
    Unpacker(Source input, std::vector<std::string_view> suffixes);

    /// Empty at the end. There is nothing more after an error.
    Expected<std::optional<UnpackedFile>> next();

    /// Whether the input is compressed or an archive. It is known after the first `next`.
    bool is_packed() const;

private:
    class State;
    std::shared_ptr<State> state_;
};

/// The first such file, which is empty if there is none.
Source first_file_in(Source input, std::vector<std::string_view> suffixes);

} // namespace champion::archive
