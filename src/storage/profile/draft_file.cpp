#include "storage/profile/draft_file.h"

#include "chess/pgn/limits.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "storage/profile/game_store.h"
#include "storage/profile/kept_file.h"

#include <fmt/format.h>

namespace champion::profile {
namespace {

constexpr std::string_view draft_version_tag = "ChampionDraft";
constexpr std::string_view draft_id_tag = "ChampionDraftId";
constexpr std::string_view file_tag = "ChampionDraftFile";
constexpr std::string_view encoding_tag = "ChampionDraftEncoding";
constexpr std::string_view identity_tag = "ChampionDraftIdentity";

void drop_draft_tags(Tags& tags) {
    for (const std::string_view tag :
         {draft_version_tag, draft_id_tag, file_tag, encoding_tag, identity_tag}) {
        tags.erase(tag);
    }
}

Draft draft_in(Game game) {
    const Tags tags = game.tags;
    drop_draft_tags(game.tags);
    const std::string_view id = tags.get(draft_id_tag);
    Draft draft{std::move(game),
                !id.empty() && play::is_sound_id(id) ? std::string(id) : fresh_game_id()};
    if (tags.has(file_tag)) {
        draft.origin = {tags.get(file_tag), std::string(tags.get(encoding_tag))};
        if (const auto numbers = words_of(tags.get(identity_tag)); numbers.size() == 2) {
            draft.origin->identity = {parse_number<std::uint64_t>(numbers[0]).value_or(0),
                                      parse_number<std::int64_t>(numbers[1]).value_or(0)};
        }
    }
    return draft;
}

} // namespace

std::optional<Draft> read_draft(const os::Path& file, const Warn& warn) {
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return std::nullopt;
    }
    pgn::Reading reading =
        pgn::read_all(os::read_file(file, 2 * pgn::limits::game_bytes).value_or("")).front();
    if (reading.fault || !reading.layout.has_result) {
        warn(phrase("Store", "Your unsaved notes could not be read whole.") + set_aside(file));
        return std::nullopt;
    }
    if (parse_number<int>(reading.game.tags.get(draft_version_tag)) > Draft::format_version) {
        const auto copied = copy_newer_file_aside(file);
        warn(copied ? *copied : copied.error());
    }
    return draft_in(std::move(reading.game));
}

Expected<void> write_draft(const os::Path& file, Draft draft) {
    Tags& tags = draft.game.tags;
    drop_draft_tags(tags); // A game from elsewhere must not be able to name a file for us to write.
    tags.set(draft_version_tag, std::to_string(Draft::format_version));
    tags.set(draft_id_tag, draft.id);
    if (const auto& origin = draft.origin) {
        tags.set(file_tag, std::filesystem::absolute(origin->file).string());
        tags.set(encoding_tag, origin->encoding);
        if (origin->identity) {
            tags.set(identity_tag, fmt::format("{} {}", origin->identity->fingerprint,
                                               origin->identity->copies_before));
        }
    }
    std::string text;
    pgn::append_tags(text, draft.game, pgn::Roster::as_given);
    text += '\n';
    pgn::append_moves(text, draft.game);
    return os::replace_file(file, text + '\n');
}

void remove_draft(const os::Path& file) {
    std::error_code ignored; // At worst, notes that are already saved are offered again.
    std::filesystem::remove(file, ignored);
}

} // namespace champion::profile
