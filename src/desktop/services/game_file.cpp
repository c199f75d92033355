#include "desktop/services/game_file.h"

#include "chess/pgn/splice.h"
#include "core/base/text.h"

namespace champion::services {
namespace {

/// Gives the bytes of the file that is being saved into, and keeps count of them.
class OldFile {
public:
    OldFile(std::optional<os::InputFile> input, std::function<void(double)> report,
            std::stop_token stop)
        : input_(std::move(input)), report_(std::move(report)), stop_(std::move(stop)) {}

    pgn::StoredFile as_stored(std::string encoding) {
        const auto source_of = [this](pgn::Extent rest) -> Source {
            return [this, rest](std::span<char> buffer) mutable { return take(rest, buffer); };
        };
        return {source_of, size_, std::move(encoding)};
    }

    /// What is read from now on is being copied, which is far quicker than finding the game.
    void start_copying() { share_ = {share_of_search, 1}; }

private:
    static constexpr double share_of_search = 0.85;

    Expected<std::size_t> take(pgn::Extent& rest, std::span<char> buffer) {
        if (stop_.stop_requested()) {
            return failure(phrase("Files", "The save was cancelled, and the file is as it was."));
        }
        if (rest.begin >= rest.end) {
            return 0;
        }
        const auto wanted = std::min<std::uint64_t>(buffer.size(), rest.end - rest.begin);
        auto count = input_->read_at(rest.begin, buffer.first(wanted));
        rest.begin += count.value_or(0);
        const double part = static_cast<double>(rest.begin) / static_cast<double>(size_);
        done_ = std::max(done_, std::lerp(share_.first, share_.second, part));
        if (report_) {
            report_(done_);
        }
        return count;
    }

    std::optional<os::InputFile> input_; // Empty if there is nothing to keep.
    std::uint64_t size_ = input_ ? input_->size() : 0;
    std::function<void(double)> report_;
    std::stop_token stop_;
    std::pair<double, double> share_{0, share_of_search};
    double done_ = 0;
};

/// Gives nothing, or fails if the file is no longer as it was.
Source check_unchanged(const os::Path& file, os::FileStamp stamp) {
    return [file, stamp](std::span<char> /*buffer*/) -> Expected<std::size_t> {
        if (os::FileStamp::of(file) != stamp) {
            return failure(phrase("Files", "Another program changed %1 meanwhile. Save again.")
                               .with(file.filename().string()));
        }
        return 0;
    };
}

Expected<pgn::Splice, SaveError> plan_save(const pgn::StoredFile& file,
                                           const SaveRequest& request) {
    using enum SaveError::Kind;
    auto splice = pgn::plan_splice(file, request.game, request.earlier);
    if (!splice) {
        const bool is_unreadable = splice.error().kind == pgn::SpliceError::Kind::unreadable;
        return failure(
            SaveError{is_unreadable ? failed : needs_another_file, splice.error().message});
    }
    if (!splice->missing.empty() && !request.may_lose_characters) {
        return failure(
            SaveError{lacks_characters,
                      phrase("Files", "%1 is written in %2, which has no way to write “%3”.")
                          .with(request.file.filename().string(), splice->encoding,
                                excerpt(splice->missing))});
    }
    return std::move(*splice);
}

} // namespace

Expected<SavedGame, SaveError> save_game(const SaveRequest& request,
                                         const std::function<void(double)>& report,
                                         const std::stop_token& stop) {
    const auto as_error = [](const Message& why) {
        return SaveError{SaveError::Kind::failed, why};
    };
    const os::FileStamp stamp = os::FileStamp::of(request.file);
    std::error_code unknown;
    const bool keeps_rest =
        !request.replaces_file && std::filesystem::is_regular_file(request.file, unknown);
    std::optional<os::InputFile> input;
    if (keeps_rest) {
        auto opened = os::InputFile::open(request.file);
        if (!opened) {
            return failure(as_error(opened.error()));
        }
        input = std::move(*opened);
    }
    OldFile old(std::move(input), report, stop);
    const pgn::StoredFile stored = old.as_stored(request.replaces_file ? "" : request.encoding);
    return plan_save(stored, request).and_then([&](const pgn::Splice& splice) {
        old.start_copying();
        const Source whole = pgn::spliced(stored, splice);
        return os::replace_file(
                   request.file,
                   keeps_rest ? concatenated(whole, check_unchanged(request.file, stamp)) : whole)
            .map([&] { return SavedGame{splice.identity, splice.has_other_games}; })
            .map_error(as_error);
    });
}

} // namespace champion::services
