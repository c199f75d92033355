#include "core/archive/unpacker.h"

#include "core/archive/container.h"
#include "core/archive/growth_guard.h"
#include "core/base/text.h"

#include <algorithm>
#include <list>

namespace champion::archive {
namespace {

/// In small letters, with its dot. Empty if there is none.
std::string suffix_of(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    return lower_case(name.substr(std::min(name.rfind('.'), name.size())));
}

bool names_an_archive(std::string_view path) {
    constexpr auto suffixes =
        std::to_array<std::string_view>({".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst"});
    return std::ranges::count(suffixes, suffix_of(path)) > 0;
}

/// macOS adds a file of attributes for each real one.
bool is_metadata(std::string_view path) {
    return path.substr(path.rfind('/') + 1).starts_with("._");
}

} // namespace

class Unpacker::State {
public:
    State(Source input, std::vector<std::string_view> suffixes) : suffixes_(std::move(suffixes)) {
        open("", [this, input = std::move(input)](std::span<char> buffer) {
            auto count = input(buffer);
            guard_.count_packed(count.value_or(0));
            return count;
        });
    }

    Expected<std::optional<std::string>> next_name() {
        while (!levels_.empty()) {
            auto name = next_entry();
            if (!name) {
                levels_.clear();
                return name;
            }
            if (!*name) {
                levels_.pop_back();
                continue;
            }
            const std::string& outer = levels_.back().name;
            std::string path = outer + (outer.empty() || (*name)->empty() ? "" : "/") + **name;
            const std::string suffix = suffix_of(**name);
            if (is_metadata(**name)) {
                continue;
            }
            if (suffix.empty() || std::ranges::count(suffixes_, suffix) > 0) {
                return path;
            }
            if (names_an_archive(**name) && levels_.size() == limits::nesting) {
                levels_.clear();
                return failure(phrase("Archive", "Archives are nested more than %1 deep.")
                                   .with(limits::nesting));
            }
            if (names_an_archive(**name)) {
                open(std::move(path), entry_source());
            }
        }
        return std::nullopt;
    }

    Expected<std::size_t> read(std::span<char> buffer) {
        auto count = levels_.empty() ? std::size_t{0} : guard_.read(entry_source(), buffer);
        if (!count) {
            levels_.clear();
        }
        return count;
    }

    bool is_packed() const { return is_packed_; }

private:
    struct Level {
        Level(std::string path, Source bytes)
            : name(std::move(path)), container(std::move(bytes)) {}

        std::string name;
        Container container;
        bool is_in_entry = false;
    };

    void open(std::string name, Source bytes) {
        levels_.emplace_back(std::move(name), std::move(bytes));
    }

    Source entry_source() {
        return [&container = levels_.back().container](std::span<char> buffer) {
            return container.read(buffer);
        };
    }

    Expected<std::optional<std::string>> next_entry() {
        Level& level = levels_.back();
        if (!is_packed_ && level.is_in_entry) { // The rest of a plain file need not be read.
            return std::nullopt;
        }
        if (const auto skipped = level.is_in_entry ? guard_.skip(entry_source()) : Expected<void>();
            !skipped) {
            return failure(skipped.error());
        }
        auto name = level.container.next_entry();
        level.is_in_entry = true;
        is_packed_ |= level.container.is_packed();
        return name;
    }

    std::vector<std::string_view> suffixes_;
    GrowthGuard guard_;
    std::list<Level> levels_; // The outermost first.
    bool is_packed_ = false;
};

Unpacker::Unpacker(Source input, std::vector<std::string_view> suffixes)
    : state_(std::make_shared<State>(std::move(input), std::move(suffixes))) {}

Expected<std::optional<UnpackedFile>> Unpacker::next() {
    return state_->next_name().map(
        [this](std::optional<std::string> name) -> std::optional<UnpackedFile> {
            if (!name) {
                return std::nullopt;
            }
            return UnpackedFile{std::move(*name), [state = state_](std::span<char> buffer) {
                                    return state->read(buffer);
                                }};
        });
}

bool Unpacker::is_packed() const {
    return state_->is_packed();
}

Source first_file_in(Source input, std::vector<std::string_view> suffixes) {
    return [unpacker = Unpacker(std::move(input), std::move(suffixes)),
            bytes = Source()](std::span<char> buffer) mutable -> Expected<std::size_t> {
        if (!bytes) {
            auto file = unpacker.next();
            if (!file) {
                return failure(file.error());
            }
            bytes = *file ? std::move((*file)->bytes) : source_of_text("");
        }
        return bytes(buffer);
    };
}

} // namespace champion::archive
