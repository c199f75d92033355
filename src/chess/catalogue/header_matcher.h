// The part of a filter that the headers can answer, made ready for the names of one volume.
#pragma once

#include "chess/catalogue/filter.h"
#include "chess/catalogue/users_names.h"

#include <cstdint>
#include <vector>

namespace champion::catalogue {

class HeaderMatcher {
public:
    /// Any further words of a search are ignored.
    static constexpr std::size_t most_words = 16;

    HeaderMatcher(const Filter& filter, const NameTable& names,
                  std::span<const UsersName> users_names);

    bool matches(const Header& game) const;

    /// Whether that side is the filter's player, or the user if it names none.
    bool is_subject(const Header& game, Color side) const;

private:
    using Words = std::uint16_t; // A bit for each word of the text.

    void find_word(std::string_view word, Words bit, const NameTable& names);
    void find_filters_word(std::string_view word, Words bit);
    void find_player(const NameTable& names);
    Words words_about_subject(const Header& game) const;
    bool has_every_word(const Header& game) const;
    bool has_subject(const Header& game) const;
    bool is_within_ranges(const Header& game) const;

    const Filter& filter_;
    UserFinder user_;
    std::vector<bool> is_player_; // By name. Empty if the filter names none.
    Words all_words_ = 0;
    std::vector<Words> in_name_;
    std::vector<Words> in_opening_; // By name, with the other names that an opening has.
    std::vector<Words> in_eco_;
    std::vector<Words> in_year_;
    Table<Result, Words, 4> in_result_{};
    Table<TimeClass, Words, 6> in_speed_{};
    ByColor<Words> in_subjects_side_{};
    Words in_subjects_win_ = 0;
    Words in_subjects_loss_ = 0;
};

} // namespace champion::catalogue
