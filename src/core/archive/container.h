// One level of packing, opened by its content. Input that is not packed is a container too, with
// one entry that has no name.
#pragma once

#include "core/base/source.h"

#include <memory>
#include <optional>
#include <vector>

struct archive;

namespace champion::archive {

class Container {
public:
    /// Nothing is read until `next_entry`.
    explicit Container(Source bytes);
    Container(const Container&) = delete;
    Container& operator=(const Container&) = delete;
    ~Container() = default;

    /// Moves to the next file, and gives its name. Empty at the end.
    Expected<std::optional<std::string>> next_entry();

    /// Some more of that file: nothing only at its end.
    Expected<std::size_t> read(std::span<char> buffer);

    /// Known after the first `next_entry`.
    bool is_packed() const { return is_packed_; }

private:
    Expected<void> open();
    std::ptrdiff_t refill();
    Message last_error() const;

    Source bytes_;
    std::vector<char> block_;
    std::optional<Message> source_error_;
    std::unique_ptr<::archive, int (*)(::archive*)> archive_;
    bool is_packed_ = false;
};

} // namespace champion::archive
