#include "chess/catalogue/header_matcher.h"

#include "chess/catalogue/spelling.h"

#include <algorithm>

namespace champion::catalogue {
namespace {

std::size_t index_of(NameId name) {
    return static_cast<std::size_t>(name);
}

std::optional<Result> result_spelt(std::string_view word) {
    for (const Result result : {win_for(Color::white), win_for(Color::black), Result::draw}) {
        if (word == score_text(result)) {
            return result;
        }
    }
    return std::nullopt;
}

} // namespace

HeaderMatcher::HeaderMatcher(const Filter& filter, const NameTable& names,
                             std::span<const UsersName> users_names)
    : filter_(filter), user_(names, users_names) {
    find_player(names);
    const std::string key = search_key(filter.text);
    std::size_t count = 0;
    for (const std::string_view typed : words_of(key)) {
        for (const std::string_view word :
             result_spelt(typed) ? std::vector{typed} : words_in_key(typed)) {
            if (count < most_words) {
                find_word(word, static_cast<Words>(1 << count++), names);
            }
        }
    }
}

void HeaderMatcher::find_word(std::string_view word, Words bit, const NameTable& names) {
    all_words_ |= bit;
    in_name_.resize(names.size());
    in_opening_.resize(names.size());
    in_eco_.resize(501);
    in_year_.resize(10'000);
    for (const std::string& spelling : spellings_of(word)) {
        for (const NameId name : names.containing(spelling)) {
            in_name_[index_of(name)] |= bit;
        }
    }
    for (const std::string_view other : other_opening_names(word, search_key(filter_.text))) {
        for (const NameId name : names.containing(other)) {
            in_opening_[index_of(name)] |= bit;
        }
    }
    if (const auto codes = parse_eco_range(word); codes && word.size() > 1) {
        for (std::size_t code = codes->first.number; code <= codes->last.number; ++code) {
            in_eco_[code] |= bit;
        }
    }
    if (const auto year = parse_number<std::size_t>(word); year && word.size() == 4) {
        in_year_[*year] |= bit;
    }
    if (const auto result = result_spelt(word)) {
        in_result_[*result] |= bit;
    }
    find_filters_word(word, bit);
}

/// The words on the filters' buttons, which people also type.
void HeaderMatcher::find_filters_word(std::string_view word, Words bit) {
    const auto bit_if = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0 ? bit : Words{0};
    };
    in_result_[Result::draw] |= bit_if({"drawn", "draw", "draws"});
    in_subjects_win_ |= bit_if({"won", "win", "wins"});
    in_subjects_loss_ |= bit_if({"lost", "loss", "losses"});
    in_subjects_side_[Color::white] |= bit_if({"white"});
    in_subjects_side_[Color::black] |= bit_if({"black"});
    for (const auto& [name, speed] : speed_words) {
        in_speed_[speed] |= bit_if({name});
    }
}

void HeaderMatcher::find_player(const NameTable& names) {
    if (trimmed(filter_.player).empty()) {
        return;
    }
    const std::string key = search_key(trimmed(filter_.player));
    const std::vector<std::string_view> wanted = words_in_key(key);
    is_player_.resize(names.size());
    for (const NameId name : names.containing(wanted.empty() ? key : wanted.front())) {
        const std::vector<std::string_view> words = words_in_key(names.key(name));
        const auto is_there = [&](std::string_view word) {
            return std::ranges::find(words, word) != words.end();
        };
        is_player_[index_of(name)] =
            wanted.empty() ? names.key(name) == key : std::ranges::all_of(wanted, is_there);
    }
}

HeaderMatcher::Words HeaderMatcher::words_about_subject(const Header& game) const {
    Words found = 0;
    for (const Color side : both_colors) {
        Words if_so = in_subjects_side_[side];
        if_so |= game.result == win_for(side) ? in_subjects_win_ : Words{0};
        if_so |= game.result == win_for(~side) ? in_subjects_loss_ : Words{0};
        found |= if_so != 0 && is_subject(game, side) ? if_so : Words{0};
    }
    return found;
}

bool HeaderMatcher::has_every_word(const Header& game) const {
    unsigned found = in_opening_[index_of(game.opening)] | in_eco_[game.eco.number] |
                     in_year_[static_cast<std::size_t>(game.date.year())] |
                     in_result_[game.result] | in_speed_[game.time_class] |
                     words_about_subject(game);
    for (const NameId name : {game.players[Color::white], game.players[Color::black], game.event,
                              game.site, game.opening}) {
        found |= in_name_[index_of(name)];
    }
    return found == all_words_;
}

bool HeaderMatcher::is_subject(const Header& game, Color side) const {
    return is_player_.empty() ? user_.side_in(game) == side
                              : is_player_[index_of(game.players[side])];
}

bool HeaderMatcher::has_subject(const Header& game) const {
    const bool is_won = filter_.outcome == Outcome::won;
    const bool is_lost = filter_.outcome == Outcome::lost;
    if (is_player_.empty() && !filter_.side && !is_won && !is_lost) {
        return true;
    }
    return std::ranges::any_of(both_colors, [&](Color side) {
        return filter_.side.value_or(side) == side && is_subject(game, side) &&
               (!is_won || game.result == win_for(side)) &&
               (!is_lost || game.result == win_for(~side));
    });
}

bool HeaderMatcher::is_within_ranges(const Header& game) const {
    return (!filter_.dates || filter_.dates->contains(game.date)) &&
           (!filter_.ratings || filter_.ratings->contains(game.mean_rating())) &&
           (!filter_.eco || filter_.eco->contains(game.eco)) &&
           filter_.time_class.value_or(game.time_class) == game.time_class;
}

bool HeaderMatcher::matches(const Header& game) const {
    const bool has_result =
        (filter_.outcome != Outcome::drawn || game.result == Result::draw) &&
        (filter_.outcome != Outcome::white_won || game.result == win_for(Color::white)) &&
        (filter_.outcome != Outcome::black_won || game.result == win_for(Color::black));
    return has_result && is_within_ranges(game) && (!filter_.is_users || user_.has_played(game)) &&
           has_subject(game) && (all_words_ == 0 || has_every_word(game));
}

} // namespace champion::catalogue
